import { untracked } from "@preact/signals-core";
import { Arbitrary, PreconditionFailure, record, stringify, tuple, Value, type Random } from "fast-check";
import { listNodes, type Vector2 } from "../index.js";
import { SCREEN_OPTIONS, ScreenArbitrary, type Screen, type ScreenOptions } from "./any-screen.js";
import { describeRanges, failingRanges, type Range } from "./failing-ranges.js";
import { findCounterexample } from "./find-counterexample.js";
import { formatInsets, formatSize } from "./format.js";
import { hasInsets } from "./insets.js";
import { LayoutCheckError } from "./layout-check-error.js";
import { Broken, LayoutTrial, type Build } from "./layout-trial.js";
import type { LookOf } from "./look.js";
import { checkKeys, invalid } from "./options.js";
import { formatFindings, Inspector, keyOf } from "./rules/find-violations.js";
import type { Rule } from "./rules/rule.js";
import { renderSvg } from "./svg/render-svg.js";

export interface CheckLayoutOptions<Values> extends ScreenOptions {
  /** Default `defaultRules()`. */
  readonly rules?: readonly Rule[];
  /** What else varies: arbitraries by name, or a single one. `build` gets their values as its second argument. */
  readonly arbitraries?: Arbitrary<Values> | { readonly [Key in keyof Values]: Arbitrary<Values[Key]> };
  /** How many random screens to try, after the ends of the ranges and the devices. Default 100. */
  readonly runs?: number;
  /** Replays a failure. By default fast-check picks one. */
  readonly seed?: number;
  /** What each node draws, and whether it is a control. Without it, any node may be drawn. */
  readonly lookOf?: LookOf;
  /** Whether each tree is also taken, live, to the largest and the smallest screen and back. Default true. */
  readonly resize?: boolean;
}

/** The search for failing widths or heights builds about this many nodes, but tries no fewer sizes than `MIN_SAMPLES`. */
const SEARCH_NODES = 8000;
const MIN_SAMPLES = 24;
/** What a trial costs besides its nodes, in nodes. */
const TRIAL_COST = 10;

/** Gives every landmark once before any random screen, so that none is left to chance. */
class ScreenTour extends ScreenArbitrary {
  private visited: number = 0;

  override generate(random: Random): Value<Screen> {
    const landmark = this.landmarks[this.visited++];
    return landmark ? new Value(landmark, undefined) : super.generate(random);
  }
}

function valuesOf<Values>(arbitraries: NonNullable<CheckLayoutOptions<Values>["arbitraries"]>): Arbitrary<Values> {
  const isArbitrary = (value: unknown): value is Arbitrary<Values> =>
    typeof (value as Arbitrary<Values> | null)?.generate === "function";
  if (isArbitrary(arbitraries)) return arbitraries;
  if (typeof arbitraries !== "object" || !Object.values(arbitraries).every(isArbitrary)) {
    throw invalid("checkLayout", "arbitraries", "a fast-check arbitrary, or an object of them", arbitraries);
  }
  return record(arbitraries, { noNullPrototype: true }) as Arbitrary<Values>;
}

function describeScreen(screen: Screen): string {
  return `${formatSize(screen)} screen${hasInsets(screen.insets) ? ` (insets: ${formatInsets(screen.insets)})` : ""}`;
}

/** What `action` throws, in an array, or an empty one. A precondition that fails is no error. */
function thrownBy(action: () => void): unknown[] {
  try {
    action();
    return [];
  } catch (error) {
    return PreconditionFailure.isFailure(error) ? [] : [error];
  }
}

/** Both threw, or one rule is broken by the same nodes in both. */
function isSameFailure(a: unknown, b: unknown): boolean {
  if (!(a instanceof Broken && b instanceof Broken)) return a instanceof Broken === b instanceof Broken;
  const keys = new Set(a.findings.map(keyOf));
  return b.findings.some((finding) => keys.has(keyOf(finding)));
}

/**
 * Builds a layout on many screens and checks the rules on each. When one breaks, it looks for the smallest screen and
 * the simplest values that still fail, and throws a `LayoutCheckError`.
 */
export function checkLayout<Values = Record<string, never>>(
  build: Build<Values>,
  options: CheckLayoutOptions<Values> = {},
): void {
  if (typeof build !== "function") throw invalid("checkLayout", "build", "a function that returns the root", build);
  checkKeys("checkLayout", options, ["rules", "arbitraries", "runs", "seed", "lookOf", "resize", ...SCREEN_OPTIONS]);
  const { arbitraries, runs = 100, seed, lookOf, resize = true } = options;
  if (!Number.isInteger(runs) || runs < 0) throw invalid("checkLayout", "runs", "a whole number, at least 0", runs);
  if (seed !== undefined && !Number.isFinite(seed)) throw invalid("checkLayout", "seed", "a finite number", seed);
  if (typeof resize !== "boolean") throw invalid("checkLayout", "resize", "true or false", resize);
  const screens = new ScreenTour("checkLayout", options);
  const cases = tuple(screens, valuesOf<Values>(arbitraries ?? ({} as never)));
  const inspector = new Inspector("checkLayout", options.rules);
  const trial = new LayoutTrial(build, inspector, lookOf);
  const detours = resize ? [1, 0].map((end): Vector2 => ({ x: screens.width[end], y: screens.height[end] })) : [];

  function errorFor([screen, values]: [Screen, Values], cause: unknown, seed: number): LayoutCheckError {
    const broken = cause instanceof Broken ? cause : undefined;
    const { findings = [], resizedFrom } = broken ?? {};
    const retry = (size: Partial<Vector2>): unknown[] =>
      thrownBy(() => trial.run({ ...screen, ...size }, values, broken && !resizedFrom ? [] : detours));
    // Built once more, since the failing tree has been disposed, or resized by `build`.
    const [again] = retry({});
    const { root, insets } = again instanceof Broken ? again : (broken ?? {});
    const svg = root && renderSvg(root, { findings, insets, lookOf });

    const samples = Math.max(MIN_SAMPLES, SEARCH_NODES / (TRIAL_COST + (root ? listNodes(root).length : Infinity)));
    const rangesOf = (axis: keyof Vector2, range: Range): Range[] => {
      const fails = (length: number): boolean => retry({ [axis]: length }).some((each) => isSameFailure(cause, each));
      return failingRanges(fails, range, Math.round(samples), [screen[axis]]);
    };
    const [widths, heights] = [rangesOf("x", screens.width), rangesOf("y", screens.height)];

    const given = arbitraries ? ` with ${stringify(values)}` : "";
    const history = resizedFrom ? `, once it has been resized to ${formatSize(resizedFrom)} and back` : "";
    const message = [
      `The ${broken ? "layout breaks" : "check threw"} on a ${describeScreen(screen)}${given}${history}:`,
      broken ? formatFindings(findings) : `  ${String(cause)}`,
      `It fails at ${describeRanges("width", widths, screens.width)}, and at ${describeRanges("height", heights, screens.height)}.`,
      `Replay with { seed: ${seed} }.${broken ? " The error's svg shows it." : ""}`,
    ].join("\n");
    const counterexample = { screen, values, widths, heights, resizedFrom, seed, findings, svg };
    return new LayoutCheckError(message, counterexample, broken ? undefined : cause);
  }

  untracked(() => {
    try {
      // It takes a second build to tell whether the tree is the caller's to keep.
      const count = Math.max(screens.landmarks.length + runs, 2);
      const failure = findCounterexample(cases, ([screen, values]) => trial.run(screen, values, detours), count, seed);
      if (failure) throw errorFor(failure.value, failure.error, failure.seed);
      inspector.requireSelections();
    } finally {
      trial.dispose();
    }
  });
}
