import { nat, Value, type Arbitrary } from "fast-check";

/** A `Stream` in fast-check 4, and a native iterator in 5. */
export type Shrinks<T> = ReturnType<Arbitrary<T>["shrink"]>;

/** What an arbitrary's `shrink` returns. It is mapped from 1's one shrink, 0, so it is of the installed version's kind. */
export function shrinksTo<T>(values: readonly T[]): Shrinks<T> {
  const shrinks = values.map((value) => new Value(value, undefined));
  return nat(1)
    .shrink(1, undefined)
    .flatMap(() => shrinks.values());
}
