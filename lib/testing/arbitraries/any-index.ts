import { Arbitrary, Value, type Random } from "fast-check";
import { shrinksTo, type Shrinks } from "../shrinks.js";

/** Shrinking tries every index below this. */
const SMALL = 24;

/** Indexes wrap round, so a smaller one that names the same node may be any of them. Halving would miss it. */
class IndexArbitrary extends Arbitrary<number> {
  generate(random: Random): Value<number> {
    return new Value(random.nextInt(0, 99_999), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is number {
    return Number.isInteger(value) && (value as number) >= 0;
  }

  shrink(value: number): Shrinks<number> {
    return shrinksTo(Array.from({ length: Math.min(value, SMALL) }, (_, index) => index));
  }
}

/** A position in a list of any length, once it is wrapped round. */
export function anyIndex(): Arbitrary<number> {
  return new IndexArbitrary();
}
