import {
  layoutWithLines,
  measureLineStats,
  measureNaturalWidth,
  prepareWithSegments,
  type PreparedTextWithSegments,
} from "@chenglou/pretext";
import { LayoutError, type PreparedText, type TextMeasurer } from "../index.js";
import { ascentOf } from "./ascent.js";
import { dependOnFonts } from "./font-changes.js";

export interface PretextOptions {
  /** As for a canvas, with the size in px: `"600 16px Inter"`. */
  readonly font: string;
  readonly lineHeight: number;
  /** Default 0. */
  readonly letterSpacing?: number;
  /** Default "pre-wrap", which keeps newlines and runs of spaces. */
  readonly whiteSpace?: "pre-wrap" | "normal";
  /** Default "normal". */
  readonly wordBreak?: "normal" | "keep-all";
}

type Settings = Required<PretextOptions>;

const RULES: Record<keyof Settings, readonly [expected: string, accepts: (value: unknown) => boolean]> = {
  font: ['a canvas font such as "16px Inter"', (value) => typeof value === "string" && value.trim() !== ""],
  lineHeight: ["a finite number above 0", (value) => Number.isFinite(value) && (value as number) > 0],
  letterSpacing: ["a finite number", Number.isFinite],
  whiteSpace: ["pre-wrap or normal", (value) => value === "pre-wrap" || value === "normal"],
  wordBreak: ["normal or keep-all", (value) => value === "normal" || value === "keep-all"],
};

function refusal(code: string, field: string, problem: string, cause?: unknown): LayoutError {
  return new LayoutError(code, `pretextMeasurer: ${problem}`, { field, cause });
}

function toSettings(options: PretextOptions): Settings {
  const { letterSpacing = 0, whiteSpace = "pre-wrap", wordBreak = "normal" } = options ?? {};
  const settings = { ...options, letterSpacing, whiteSpace, wordBreak };
  for (const key in settings) {
    if (Object.hasOwn(RULES, key)) continue;
    throw refusal("unknown-option", key, `unknown option "${key}". Use ${Object.keys(RULES).join(", ")}.`);
  }
  for (const [key, [expected, accepts]] of Object.entries(RULES)) {
    const value = settings[key as keyof Settings];
    if (!accepts(value)) throw refusal("invalid-value", key, `${key} must be ${expected}, not ${String(value)}.`);
  }
  return settings;
}

function segment(text: string, settings: Settings): PreparedTextWithSegments {
  if (typeof OffscreenCanvas === "undefined" && typeof document === "undefined") {
    const advice = 'In Node, import { Canvas } from "@napi-rs/canvas" and set globalThis.OffscreenCanvas = Canvas.';
    throw refusal("no-canvas", "measurer", `there is no canvas to measure with. ${advice}`);
  }
  try {
    return prepareWithSegments(text, settings.font, settings);
  } catch (error) {
    const problem = `cannot measure in the font "${settings.font}". ${(error as Error).message}`;
    throw refusal("invalid-measure", "font", problem, error);
  }
}

/** Pretext breaks lines between its segments, and inside one only where that is too long for a line. */
function wordWidthOf({ widths, kinds }: PreparedTextWithSegments): number {
  return kinds.reduce((widest, kind, i) => (kind === "text" ? Math.max(widest, widths[i]) : widest), 0);
}

/** Measures text in a real font, and breaks lines where a browser would. It measures again when a web font loads. */
export function pretextMeasurer(options: PretextOptions): TextMeasurer & Settings {
  const settings = toSettings(options);
  const { lineHeight } = settings;
  const prepare = (text: string): PreparedText => {
    dependOnFonts();
    const segments = segment(text, settings);
    return {
      width: measureNaturalWidth(segments),
      wordWidth: wordWidthOf(segments) + Math.max(settings.letterSpacing, 0),
      lineHeight,
      ascent: ascentOf(settings.font, lineHeight),
      measure: (maxWidth) => measureLineStats(segments, maxWidth),
      lines: (maxWidth) =>
        layoutWithLines(segments, maxWidth, lineHeight).lines.map((line) => ({
          text: line.text.trimEnd(),
          width: line.width,
        })),
    };
  };
  // `createModel` leaves alone whatever has a `brand`.
  return Object.freeze(Object.defineProperty({ ...settings, prepare }, "brand", { value: "pretextMeasurer" }));
}
