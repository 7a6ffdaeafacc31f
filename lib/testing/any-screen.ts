import { Arbitrary, Value, type Random } from "fast-check";
import type { Edges, Vector2 } from "../index.js";
import { devices as commonDevices, type Device } from "./devices.js";
import { lengthAt, type Range } from "./failing-ranges.js";
import { hasInsets, NO_INSETS, toInsets } from "./insets.js";
import { checkKeys, invalid } from "./options.js";
import { shrinksTo, type Shrinks } from "./shrinks.js";

/** A size, which can be given wherever a vector is wanted, with what is covered at its edges. */
export interface Screen extends Vector2 {
  readonly insets: Edges;
}

export interface ScreenOptions {
  /** A range with both ends included, or one width. Default [320, 3840]. */
  readonly width?: Range | number;
  /** Default [320, 2160]. */
  readonly height?: Range | number;
  /** Those that fit the ranges are tried as they are, and all lend their insets to other sizes. Default `devices`. */
  readonly devices?: readonly Device[];
}

export const SCREEN_OPTIONS: readonly string[] = ["width", "height", "devices"];

function rangeOf(caller: string, field: string, value: Range | number): Range {
  const range = typeof value === "number" ? ([value, value] as const) : value;
  const isValid = Array.isArray(range) && range.length === 2 && range.every(Number.isFinite);
  if (isValid && range[0] >= 0 && range[0] <= range[1]) return range;
  throw invalid(caller, field, "a number or [min, max], with 0 <= min <= max", value);
}

function pick(random: Random, range: Range): number {
  return lengthAt(range, random.nextInt(0, 1e9) / 1e9);
}

/** From the smallest up, closing in on `value` by halves. */
function* below(value: number, min: number): Generator<number> {
  if (value > min) yield min;
  for (let step = Math.floor((value - min) / 2); step >= 1; step = Math.floor(step / 2)) yield value - step;
}

/** Insets suit a screen that is held the same way as the one they came from, and leave at least half of it. */
function suits({ x, y, insets }: Screen, source: Vector2): boolean {
  if (!hasInsets(insets)) return true;
  const isRoomy = insets.left + insets.right <= x / 2 && insets.top + insets.bottom <= y / 2;
  return isRoomy && x > y === source.x > source.y;
}

export class ScreenArbitrary extends Arbitrary<Screen> {
  /** The corners of the ranges, then the devices within them. */
  readonly landmarks: readonly Screen[];
  readonly devices: readonly Device[];
  readonly width: Range;
  readonly height: Range;

  constructor(caller: string, { width = [320, 3840], height = [320, 2160], devices = commonDevices }: ScreenOptions) {
    super();
    this.width = rangeOf(caller, "width", width);
    this.height = rangeOf(caller, "height", height);
    if (!Array.isArray(devices) || !devices.every((device) => device?.size?.x > 0 && device.size.y > 0)) {
      throw invalid(caller, "devices", "an array of { name, size, insets }", devices);
    }
    this.devices = devices.map((device: Device) => ({ ...device, insets: toInsets(caller, device.insets ?? {}) }));
    const [widths, heights] = [[...new Set(this.width)], [...new Set(this.height)]];
    this.landmarks = [
      ...widths.flatMap((x) => heights.map((y) => ({ x, y, insets: NO_INSETS }))),
      ...this.devices.map(({ size, insets }) => ({ ...size, insets })),
    ].filter((screen) => this.canShrinkWithoutContext(screen));
  }

  generate(random: Random): Value<Screen> {
    const oneOf = <T>(list: readonly T[]): T => list[random.nextInt(0, list.length - 1)];
    if (random.nextInt(0, 4) === 0) return new Value(oneOf(this.landmarks), undefined);
    const size = { x: pick(random, this.width), y: pick(random, this.height) };
    const lenders = this.devices.filter(({ insets, size: source }) => suits({ ...size, insets }, source));
    const insets = lenders.length > 0 && random.nextInt(0, 1) === 1 ? oneOf(lenders).insets : NO_INSETS;
    return new Value({ ...size, insets }, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Screen {
    const { x = NaN, y = NaN, insets } = (value ?? {}) as Partial<Screen>;
    const within = (length: number, [min, max]: Range): boolean => length >= min && length <= max;
    return insets !== undefined && within(x, this.width) && within(y, this.height);
  }

  shrink(screen: Screen): Shrinks<Screen> {
    const smaller = [
      ...(hasInsets(screen.insets) ? [{ ...screen, insets: NO_INSETS }] : []),
      ...Array.from(below(screen.x, this.width[0]), (x) => ({ ...screen, x })),
      ...Array.from(below(screen.y, this.height[0]), (y) => ({ ...screen, y })),
    ];
    return shrinksTo(smaller.filter((each) => suits(each, screen)));
  }
}

/** Common devices, the ends of the ranges and sizes between. It shrinks to no insets, then to the smallest size. */
export function anyScreen(options: ScreenOptions = {}): Arbitrary<Screen> {
  checkKeys("anyScreen", options, SCREEN_OPTIONS);
  return new ScreenArbitrary("anyScreen", options);
}
