import { expect, test } from "vitest";
import { checksOf } from "../../bench/report/targets.js";
import { agreement } from "../../bench/suite/agreement.js";

const verdictOf = (results, name) => checksOf(results).find((check) => check.name === name);
const edit = (mode, ours, yoga, taffy) => ({
  shape: "hud",
  nodes: 100,
  operation: "edit-far",
  mode,
  times: { "rect-signals": ours, yoga, taffy },
});

test("a target with no rows is neither met nor missed", () => {
  expect(new Set(checksOf([]).map(({ verdict }) => verdict))).toEqual(new Set(["not measured"]));
});

test("each mode is judged by its worst row, against the faster peer that finished", () => {
  const rows = [edit("followTree", 1, 40, 50), edit("followTree", 1, 9, 4), edit("effects", 2, "crashed", 6)];
  expect(verdictOf(rows, "Worst edit or resize: followTree")).toMatchObject({ measured: "4x", verdict: "missed" });
  expect(verdictOf(rows, "Worst edit or resize: effects")).toMatchObject({ measured: "3x", verdict: "met" });
});

test("a cost is met at or under its limit", () => {
  const bundle = (value) => verdictOf([{ figure: "core bundle", value, unit: " B" }], "Bytes: gzipped core").verdict;
  expect([bundle(20_000), bundle(20_001)]).toEqual(["met", "missed"]);
});

test("engines disagree when a number differs, or was never delivered", () => {
  const verify = agreement();
  verify("ours", [1, 2]);
  verify("theirs", [1, 2.01]);
  expect(() => verify("theirs", [1, 3])).toThrow("ours and theirs disagree on number 1");
  expect(() => verify("theirs", [NaN, 2])).toThrow("number 0");
});
