import { untracked } from "@preact/signals-core";
import { Arbitrary, check, property, record, stringify, Value, type Random } from "fast-check";
import { LayoutError, type RectTransform } from "../index.js";
import { SCREEN_OPTIONS, ScreenArbitrary, type Screen, type ScreenOptions } from "./any-screen.js";
import { formatInsets, formatSize } from "./format.js";
import { hasInsets } from "./insets.js";
import { LayoutCheckError } from "./layout-check-error.js";
import { checkKeys, checkNode, invalid } from "./options.js";
import { formatFindings, Inspector, type Finding } from "./rules/find-violations.js";
import type { Rule } from "./rules/rule.js";
import { shareInsets } from "./safe-areas.js";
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
}

/** Gives every landmark once before any random screen, so that none is left to chance. */
class ScreenTour extends ScreenArbitrary {
  private visited: number = 0;

  override generate(random: Random): Value<Screen> {
    const landmark = this.landmarks[this.visited++];
    return landmark ? new Value(landmark, undefined) : super.generate(random);
  }
}

/** Disposes each tree once `build` has moved on to another. A tree that it returns again is the caller's to keep. */
class Builder<Values> {
  private last: RectTransform | undefined;
  private isKept: boolean = false;

  constructor(private readonly build: (screen: Screen, values: Values) => RectTransform) {}

  next(screen: Screen, values: Values): RectTransform {
    // To whatever goes by keys, as `fromJSON` does, it is a plain vector.
    const size = Object.defineProperty({ ...screen }, "insets", { enumerable: false });
    const root = this.build(size, values);
    checkNode("checkLayout", "what build returns", root);
    if (root !== this.last) this.dispose();
    this.isKept = root === this.last;
    return (this.last = root);
  }

  dispose(): void {
    if (!this.isKept) this.last?.dispose();
  }
}

/** Thrown through fast-check, which hands back what the smallest counterexample threw. */
class Broken {
  constructor(readonly findings: readonly Finding[]) {}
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

/**
 * Builds a layout on many screens and checks the rules on each. When one breaks, it looks for the smallest screen and
 * the simplest values that still fail, and throws a `LayoutCheckError`.
 */
export function checkLayout<Values = Record<string, never>>(
  build: (screen: Screen, values: Values) => RectTransform,
  options: CheckLayoutOptions<Values> = {},
): void {
  if (typeof build !== "function") throw invalid("checkLayout", "build", "a function that returns the root", build);
  checkKeys("checkLayout", options, ["rules", "arbitraries", "runs", "seed", ...SCREEN_OPTIONS]);
  const { arbitraries, runs = 100, seed } = options;
  if (!Number.isInteger(runs) || runs < 0) throw invalid("checkLayout", "runs", "a whole number, at least 0", runs);
  if (seed !== undefined && !Number.isFinite(seed)) throw invalid("checkLayout", "seed", "a finite number", seed);
  const screens = new ScreenTour("checkLayout", options);
  const inspector = new Inspector("checkLayout", options.rules);
  const builder = new Builder(build);

  const law = property(screens, valuesOf<Values>(arbitraries ?? ({} as never)), (screen, values) => {
    const root = builder.next(screen, values);
    const findings = inspector.inspect(root, shareInsets(root, screen.insets));
    if (findings.length > 0) throw new Broken(findings);
  });

  untracked(() => {
    try {
      // It takes a second build to tell whether the tree is the caller's to keep.
      const numRuns = Math.max(screens.landmarks.length + runs, 2);
      const result = check(law, { numRuns, ...(seed !== undefined && { seed }) });
      if (!result.failed) return inspector.requireSelections();
      if (result.counterexample === null) {
        throw new LayoutError("check-incomplete", "checkLayout: too many runs were skipped, or time ran out.");
      }

      const [screen, values] = result.counterexample;
      const where = `on a ${describeScreen(screen)}${arbitraries ? ` with ${stringify(values)}` : ""}`;
      const replay = `Replay with { seed: ${result.seed} }.`;
      const counterexample = { screen, values, seed: result.seed };
      const cause = result.errorInstance;
      if (!(cause instanceof Broken)) {
        const message = `The check threw ${where}:\n  ${String(cause)}\n${replay}`;
        throw new LayoutCheckError(message, { ...counterexample, findings: [], svg: undefined }, cause);
      }
      // Built once more, since drawing every failure on the way would cost more.
      const root = builder.next(screen, values);
      const { findings } = cause;
      const svg = renderSvg(root, { findings, insets: shareInsets(root, screen.insets) });
      const message = `The layout breaks ${where}:\n${formatFindings(findings)}\n${replay} The error's svg shows it.`;
      throw new LayoutCheckError(message, { ...counterexample, findings, svg });
    } finally {
      builder.dispose();
    }
  });
}
