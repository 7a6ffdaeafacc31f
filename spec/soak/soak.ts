import fc from "fast-check";
import { parseArgs } from "node:util";
import { properties } from "../properties/laws.js";

// Runs the engine's laws for far longer than `npm test` can. Keep what it finds in properties/shrunk-cases.spec.ts.

const { values } = parseArgs({
  options: {
    edits: { type: "string", default: "1000000" },
    runs: { type: "string", default: "10000" },
    seed: { type: "string", default: String(Date.now() % 1e9) },
    only: { type: "string", default: "" },
  },
});
const [editTarget, runTarget, seed] = [values.edits, values.runs, values.seed].map(Number);
const ROUND = 1000;

const countEdits = (edits) =>
  edits.reduce((sum, edit) => sum + (edit.edits?.length ?? Number(edit.kind !== "read")), 0);

console.log(`Seed ${seed}`);
for (const [name, [arbitraries, law]] of Object.entries(properties)) {
  if (!name.includes(values.only)) continue;
  const countsEdits = name.startsWith("random edits");
  const [target, unit] = countsEdits ? [editTarget, "edits"] : [runTarget, "cases"];
  let done = 0;
  let failure = null;
  const property = fc.property(...arbitraries, (...given) => {
    law(...given);
    done += countsEdits ? countEdits(given[1]) : 1;
  });
  for (let round = 0; done < target && failure === null; round++) {
    const result = fc.check(property, { numRuns: ROUND, seed: seed + round });
    if (result.failed) failure = result;
    if (round % 10 === 9 && done < target) console.log(`      ${done} of ${target} ${unit}`);
  }
  console.log(failure === null ? `ok    ${name}: ${done} ${unit}` : `FAIL  ${name}`);
  if (failure === null) continue;
  console.log(`${JSON.stringify(failure.counterexample)}\n${failure.errorInstance}\n`);
  process.exitCode = 1;
}
