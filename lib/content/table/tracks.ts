import { isRecord } from "../../values/options.js";

/** A column or row: of a fixed size, as large as its cells, or a share of what the others leave. */
export type Track = number | "auto" | `${number}fr`;

/** A list of columns, or as many equal ones as fit, each at least `autoFill` wide. */
export type Columns = readonly Track[] | { readonly autoFill: number };

/** Far more than a screen shows, and few enough that no option can make a table hang. */
export const MAX_TRACKS = 10_000;

/** A track as CSS's `minmax()` would give it. */
export interface TrackRule {
  /** Null where its cells decide. */
  readonly least: number | null;
  /** Its number of `fr`, or 0. */
  readonly flex: number;
}

const AUTO: TrackRule = { least: null, flex: 0 };

const isSize = (value: unknown): value is number => typeof value === "number" && value >= 0 && value < Infinity;

function isTrack(value: unknown): value is Track {
  if (typeof value !== "string") return isSize(value);
  return value === "auto" || (/^\d{0,9}\.?\d{1,20}fr$/.test(value) && parseFloat(value) > 0);
}

export function isTrackList(value: unknown): value is readonly Track[] {
  return Array.isArray(value) && value.length <= MAX_TRACKS && Array.from(value).every(isTrack);
}

export function isColumns(value: unknown): value is Columns {
  if (!isRecord(value)) return isTrackList(value);
  return Object.keys(value).length === 1 && isSize(value.autoFill) && value.autoFill > 0;
}

export function ruleOf(track: Track): TrackRule {
  if (typeof track === "number") return { least: track, flex: 0 };
  return track === "auto" ? AUTO : { least: null, flex: parseFloat(track) };
}

export const isFlexible = (track: Track): boolean => ruleOf(track).flex > 0;

/** So that tracks which fit exactly are neither lost nor stretched by rounding. */
export const SLACK = 1e-6;

/** The columns that an option gives in some room. */
export function columnRules(columns: Columns, room: number, gap: number): TrackRule[] {
  if (!("autoFill" in columns)) return columns.map(ruleOf);
  const fitting = Math.floor((room + gap + SLACK) / (columns.autoFill + gap));
  return new Array<TrackRule>(Math.min(Math.max(fitting, 1), MAX_TRACKS)).fill({ least: columns.autoFill, flex: 1 });
}

/** The rules, and after them `auto` tracks up to `count`. */
export function padded(rules: readonly TrackRule[], count: number): TrackRule[] {
  return Array.from({ length: count }, (_, i) => rules[i] ?? AUTO);
}
