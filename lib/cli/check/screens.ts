import { CanvasScaler, type RectTransform, type Vector2 } from "../../index.js";
import { devices, type Device } from "../../testing/devices.js";
import { formatSize } from "../../testing/format.js";
import { NO_INSETS } from "../../testing/insets.js";

/** `Device` sizes are in points. Below this width, one is a phone or a tablet, which has two or three pixels to each. */
const MIN_MONITOR_WIDTH = 1280;
const AUTOROTATION = "4";

export const isPortrait = ({ x, y }: Vector2): boolean => y > x;
export const screenOfSize = (size: Vector2): Device => ({ name: "", size, insets: NO_INSETS });
export const nameOf = ({ name, size }: Device): string => formatSize(size) + (name && ` (${name})`);

/** The devices that `ProjectSettings.asset` lets a game be held as. Undefined if it does not say. */
export function screensAllowedBy(settings: string): Device[] | undefined {
  const field = (name: string): string | undefined => new RegExp(`^\\s*${name}: *(\\d+)`, "m").exec(settings)?.[1];
  const orientation = field("defaultScreenOrientation");
  if (orientation === undefined) return undefined;
  const turnsTo = (...ways: string[]): boolean => ways.some((way) => field(`allowedAutorotateTo${way}`) !== "0");
  const [portrait, landscape] =
    orientation === AUTOROTATION
      ? [turnsTo("Portrait", "PortraitUpsideDown"), turnsTo("LandscapeRight", "LandscapeLeft")]
      : [Number(orientation) < 2, Number(orientation) >= 2];
  // Every new project may turn every way, which says nothing of one that is not built for phones.
  const platforms = /^ {2}applicationIdentifier:.*(?:\r?\n {4}.*)*/m.exec(settings)?.[0];
  const isForPhones = platforms === undefined || /\b(Android|iPhone):/.test(platforms);
  if (portrait === landscape) return portrait && isForPhones ? [...devices] : undefined;
  return devices.filter(({ size }) => isPortrait(size) === portrait);
}

/**
 * The screens for a Unity canvas. Where the project allows it to be held one way, that settles it. Otherwise a canvas
 * that counts in pixels is for monitors, and one that scales is held as the project allows, or else as it was drawn.
 */
export function screensFor(canvas: RectTransform, allowed: readonly Device[] | undefined): readonly Device[] {
  if (allowed && allowed.length < devices.length) return allowed;
  const { uiScaleMode, referenceResolution } = canvas.getComponent(CanvasScaler)!.settings;
  if (uiScaleMode !== "scaleWithScreenSize") return devices.filter(({ size }) => size.x >= MIN_MONITOR_WIDTH);
  return allowed ?? devices.filter(({ size }) => isPortrait(size) === isPortrait(referenceResolution));
}
