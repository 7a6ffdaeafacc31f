import { CanvasScaler, type RectTransform, type Vector2 } from "../../index.js";
import { devices, type Device } from "../../testing/devices.js";
import { formatSize } from "../../testing/format.js";
import { NO_INSETS } from "../../testing/insets.js";

/** A device that is narrower is a phone or a tablet, whose size is in points. */
const MIN_MONITOR_WIDTH = 1280;
/** The fewest pixels to a point that those have. */
const DENSITY = 2;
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

const isMonitor = ({ size }: Device): boolean => size.x >= MIN_MONITOR_WIDTH;

/** A phone or a tablet in pixels, which is how Unity counts. */
function inPixels(device: Device): Device {
  if (isMonitor(device)) return device;
  const { size, insets } = device;
  const [left, right, top, bottom] = [insets.left, insets.right, insets.top, insets.bottom].map((n) => n * DENSITY);
  return { ...device, size: { x: size.x * DENSITY, y: size.y * DENSITY }, insets: { left, right, top, bottom } };
}

/**
 * The screens for a Unity canvas. One that scales is held as the project allows, or else as it was drawn. One of
 * constant size is for monitors, unless the project has chosen a way to be held.
 */
export function screensFor(canvas: RectTransform, allowed: readonly Device[] | undefined): readonly Device[] {
  const { uiScaleMode, referenceResolution } = canvas.getComponent(CanvasScaler)!.settings;
  if (uiScaleMode === "scaleWithScreenSize") {
    return allowed ?? devices.filter(({ size }) => isPortrait(size) === isPortrait(referenceResolution));
  }
  return allowed && allowed.length < devices.length ? allowed.map(inPixels) : devices.filter(isMonitor);
}
