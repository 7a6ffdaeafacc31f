// A user's test, which is type-checked and run on each supported major of vitest and fast-check.
import * as fc from "fast-check";
import { ContentSizeFitter, fromJSON, RectTransform, toJSON } from "rect-signals";
import {
  anyEdits,
  anyScene,
  anyScreen,
  applyEdit,
  checkController,
  checkLayout,
  layoutDifference,
  matchers,
  onScreen,
} from "rect-signals/testing";
import { expect, test } from "vitest";

expect.extend(matchers);

test("the matchers have types", async () => {
  const node = new RectTransform();
  expect(node).toHaveRect({ width: 100 });
  await expect(Promise.resolve(node)).resolves.not.toHaveRect({ width: 1 });
  // @ts-expect-error -- a rect has no depth
  expect(() => expect(node).toHaveRect({ depth: 1 })).toThrow(/depth/);
});

test("checkLayout throws at once, with the smallest screen and values", () => {
  const build = (screen: { x: number; y: number }, { extra }: { extra: number }): RectTransform =>
    new RectTransform({ sizeDelta: screen, children: [new RectTransform({ sizeDelta: { x: 300 + extra, y: 10 } })] });
  const options = { rules: [onScreen()], arbitraries: { extra: fc.nat(10).map((n) => n * 50) }, seed: 1 };
  expect(() => checkLayout(build, options)).toThrow(/320.320 screen with \{"extra":50\}/);
});

test("checkController passes a sound fitter", () => {
  expect(() => checkController(() => new ContentSizeFitter(), { runs: 20, seed: 1 })).not.toThrow();
});

test("the arbitraries generate and shrink in fast-check's own runner", async () => {
  const fails = async (property: Parameters<typeof fc.assert>[0]): Promise<void> => fc.assert(property, { seed: 1 });
  await expect(fails(fc.property(anyScreen(), ({ x }) => x < 1234) as never)).rejects.toThrow(/"x":1234,"y":320/);
  await expect(fails(fc.property(anyEdits(), (edits) => edits.length < 2) as never)).rejects.toThrow(/Shrunk [1-9]/);

  const law = fc.property(anyScene(), anyEdits(), (scene, edits) => {
    const tree = fromJSON(scene);
    for (const edit of edits) applyEdit(tree, edit);
    expect(layoutDifference(tree, fromJSON(toJSON(tree)))).toBeNull();
  });
  await fc.assert(law, { seed: 1, numRuns: 20 });
});
