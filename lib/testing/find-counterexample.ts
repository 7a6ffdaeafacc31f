import { Arbitrary, PreconditionFailure, readConfigureGlobal, sample, Value, type Random } from "fast-check";
import { LayoutError } from "../index.js";
import { shrinksTo, type Shrinks } from "./shrinks.js";

// fast-check 5 runs a property only asynchronously, and our checks throw before they return. So its arbitraries make
// and shrink the values, and the loop round them is here.

export interface Counterexample<T> {
  readonly value: T;
  /** What the test threw for `value`. */
  readonly error: unknown;
  readonly seed: number;
}

/** As in fast-check. */
const MAX_SKIPS_PER_RUN = 100;

type Draw = readonly [random: Random, bias: number | undefined];

/** Gives what fast-check would generate each run's value from, since `sample` drops the context that shrinking needs. */
class DrawArbitrary extends Arbitrary<Draw> {
  generate(random: Random, bias: number | undefined): Value<Draw> {
    return new Value([random.clone(), bias], undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Draw {
    return Array.isArray(value);
  }

  shrink(): Shrinks<Draw> {
    return shrinksTo([]);
  }
}

/** Endless. A longer sample starts with the shorter one. */
function* valuesOf<T>(arbitrary: Arbitrary<T>, seed: number): Generator<Value<T>, never> {
  for (let from = 0, numRuns = 128; ; from = numRuns, numRuns *= 2) {
    const draws = sample(new DrawArbitrary(), { numRuns, seed, examples: [] });
    for (const draw of draws.slice(from)) yield arbitrary.generate(...draw);
  }
}

type Outcome = "passed" | "skipped" | { readonly error: unknown };

function outcomeOf(test: () => void): Outcome {
  try {
    test();
    return "passed";
  } catch (error) {
    return PreconditionFailure.isFailure(error) ? "skipped" : { error };
  }
}

/** Tries `runs` values. If the test throws for one, returns the smallest value found for which it still does. */
export function findCounterexample<T>(
  arbitrary: Arbitrary<T>,
  test: (value: T) => void,
  runs: number,
  seed: number = readConfigureGlobal().seed ?? Math.floor(Math.random() * 2 ** 31),
): Counterexample<T> | undefined {
  let smallest: Counterexample<T> | undefined;
  let [passed, skipped] = [0, 0];
  let candidates: Iterator<Value<T>> = valuesOf(arbitrary, seed);
  while (smallest !== undefined || passed < runs) {
    const { done, value: candidate }: IteratorResult<Value<T>, unknown> = candidates.next();
    if (done) break;
    const outcome = outcomeOf(() => test(candidate.value));
    if (outcome === "passed") passed++;
    else if (outcome !== "skipped") {
      smallest = { value: candidate.value, error: outcome.error, seed };
      candidates = arbitrary.shrink(candidate.value_, candidate.context);
    } else if (smallest === undefined && ++skipped > runs * MAX_SKIPS_PER_RUN) {
      throw new LayoutError("check-incomplete", `The check gave up: ${skipped} runs were skipped by a precondition.`);
    }
  }
  return smallest;
}
