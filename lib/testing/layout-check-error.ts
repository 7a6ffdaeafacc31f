import { LayoutError, type Vector2 } from "../index.js";
import type { Screen } from "./any-screen.js";
import type { Range } from "./failing-ranges.js";
import type { Finding } from "./rules/find-violations.js";

export interface Counterexample {
  /** The smallest screen that was found to fail. */
  readonly screen: Screen;
  /** What `build` got as its second argument. */
  readonly values: unknown;
  /** The widths at which it fails in the same way, the height and the values being these. */
  readonly widths: readonly Range[];
  readonly heights: readonly Range[];
  /** Set when it fails only once the live tree has been on this other screen. */
  readonly resizedFrom: Vector2 | undefined;
  readonly seed: number;
  /** Empty when `build` or a rule threw. */
  readonly findings: readonly Finding[];
  /** The failing layout with its offenders marked. Undefined when `build` or a rule threw. */
  readonly svg: string | undefined;
}

/** What `checkLayout` throws. Its code is `rule-broken`, or `check-threw` with the error as its `cause`. */
export class LayoutCheckError extends LayoutError implements Counterexample {
  override readonly name: string = "LayoutCheckError";
  declare readonly screen: Screen;
  declare readonly values: unknown;
  declare readonly widths: readonly Range[];
  declare readonly heights: readonly Range[];
  declare readonly resizedFrom: Vector2 | undefined;
  declare readonly seed: number;
  declare readonly findings: readonly Finding[];
  declare readonly svg: string | undefined;

  constructor(message: string, counterexample: Counterexample, cause?: unknown) {
    const [first] = counterexample.findings;
    super(first ? "rule-broken" : "check-threw", message, first ? { path: first.paths[0] } : { cause });
    // Not enumerable, or a test runner would print the picture and the whole tree under the message.
    for (const [key, value] of Object.entries(counterexample)) Object.defineProperty(this, key, { value });
  }
}
