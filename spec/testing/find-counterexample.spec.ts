import fc from "fast-check";
import { expect, test } from "vitest";
import { findCounterexample } from "../../lib/testing/find-counterexample.js";

test("tries the values that fast-check would for the seed, and as many as asked", () => {
  const tried = [];
  expect(findCounterexample(fc.array(fc.nat()), (list) => void tried.push(list), 300, 7)).toBeUndefined();
  expect(tried).toEqual(fc.sample(fc.array(fc.nat()), { numRuns: 300, seed: 7 }));
});

test("shrinks through a mapping, and keeps what the smallest value threw", () => {
  const labels = fc.nat(10_000).map((count) => ({ count }));
  const below1234 = ({ count }) => {
    if (count >= 1234) throw count;
  };
  expect(findCounterexample(labels, below1234, 100, 1)).toEqual({ value: { count: 1234 }, error: 1234, seed: 1 });
});

test("a skipped run does not count, and a check that only skips gives up", () => {
  let passed = 0;
  findCounterexample(fc.nat(), (n) => (fc.pre(n % 2 === 0), void passed++), 50, 1);
  expect(passed).toBe(50);
  expect(() => findCounterexample(fc.nat(), () => fc.pre(false), 5, 1)).toThrow(/gave up/);
});
