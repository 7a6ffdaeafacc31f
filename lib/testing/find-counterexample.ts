import { PreconditionFailure, Random, readConfigureGlobal, type Arbitrary, type Value } from "fast-check";
import { xorshift128plus } from "pure-rand/generator/xorshift128plus";
import { LayoutError } from "../index.js";

// fast-check 5 runs and samples only asynchronously, and our checks throw before they return. So its arbitraries make
// and shrink the values, and the loop round them is here.

export interface Counterexample<T> {
  readonly value: T;
  /** What the test threw for `value`. */
  readonly error: unknown;
  readonly seed: number;
}

/** As in fast-check. */
const MAX_SKIPS_PER_RUN = 100;

type Source = ReturnType<typeof xorshift128plus>;

/** Early releases of fast-check 4 ask for the next number by another name. */
function forAnyVersion(source: Source): Source & { unsafeNext(): number } {
  const next = (): number => source.next();
  const clone = (): Source => forAnyVersion(source.clone());
  return { next, unsafeNext: next, clone, jump: () => source.jump(), getState: () => source.getState() };
}

/** Endless. As in fast-check, one value in two is biased to small and edge cases at first, and fewer later. */
function* valuesOf<T>(arbitrary: Arbitrary<T>, seed: number): Generator<Value<T>, never> {
  const source = xorshift128plus(seed);
  for (let run = 1; ; run++) {
    source.jump();
    yield arbitrary.generate(new Random(forAnyVersion(source)), 2 + Math.floor(Math.log10(run)));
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
