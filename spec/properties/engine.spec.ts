import fc from "fast-check";
import { test } from "vitest";
import { properties } from "./laws.js";

test.each(Object.keys(properties))("%s", (name) => {
  const [arbitraries, law] = properties[name];
  fc.assert(fc.property(...arbitraries, law), { seed: 1, numRuns: 500 });
});
