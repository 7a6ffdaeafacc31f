import type { Edges, Vector2 } from "../index.js";
import { NO_INSETS } from "./insets.js";

export interface Device {
  readonly name: string;
  /** In CSS pixels, which are points on iOS and dp on Android. */
  readonly size: Vector2;
  /** What a notch, rounded corners and system bars cover of a full-screen application, in the same units. */
  readonly insets: Edges;
}

function device(name: string, x: number, y: number, insets: Partial<Edges> = {}): Device {
  return { name, size: { x, y }, insets: { ...NO_INSETS, ...insets } };
}

/** Typical screens. Insets vary with the system's version and settings, so these stand for their class of device. */
export const devices: readonly Device[] = [
  device("Android phone", 360, 800, { top: 24, bottom: 24 }),
  device("Android phone, landscape", 800, 360, { top: 24, bottom: 24 }),
  device("iPhone SE", 375, 667, { top: 20 }),
  device("iPhone SE, landscape", 667, 375),
  device("iPhone 15", 393, 852, { top: 59, bottom: 34 }),
  device("iPhone 15, landscape", 852, 393, { left: 59, right: 59, bottom: 21 }),
  device("iPhone 15 Pro Max", 430, 932, { top: 59, bottom: 34 }),
  device("iPhone 15 Pro Max, landscape", 932, 430, { left: 59, right: 59, bottom: 21 }),
  device("iPad Air", 820, 1180, { top: 24, bottom: 20 }),
  device("iPad Air, landscape", 1180, 820, { top: 24, bottom: 20 }),
  device("720p", 1280, 720),
  device("Steam Deck", 1280, 800),
  device("1080p", 1920, 1080),
  device("Ultrawide", 3440, 1440),
  device("4K", 3840, 2160),
];
