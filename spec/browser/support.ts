import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { readFamily } from "../support/cases.js";

const families = readdirSync(new URL("../conformance/cases", import.meta.url)).map((file) =>
  file.replace(".jsonl.gz", ""),
);
const isRotated = ({ scene }) => JSON.stringify(scene).includes('"rotation"');

/** Every fifth conformance scene, and every one with a rotation. */
export const sampleScenes = families
  .flatMap(readFamily)
  .filter((each, i) => i % 5 === 0 || isRotated(each))
  .map((each) => ({ id: each.id, scene: each.scene, rotated: isRotated(each) }));

/**
 * Drags a finger through the browser's own input pipeline, a step to a frame. Unless it comes to `rest` before it lifts,
 * Chromium may start a fling, even where nothing scrolls, and take the next tap as one that stops that.
 */
export async function swipe({ page, frames }, from, to, { steps = 5, rest = false } = {}) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [from]);
  for (let i = 1; i <= steps; i++) {
    const [x, y] = ["x", "y"].map((axis) => from[axis] + ((to[axis] - from[axis]) * i) / steps);
    await touch("touchMove", [{ x, y }]);
    await frames(1);
  }
  if (rest) await page.waitForTimeout(200);
  await touch("touchEnd", []);
}

/** How many times the browser lays the page out during `action`. */
export async function countLayouts(page, action) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const count = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;
  const before = await count();
  await action();
  return (await count()) - before;
}

/** A subscription left behind would keep alive what the page passed to `remember`. */
export async function expectCollected({ page, run, frames }, count) {
  expect(await run(({ remembered }) => remembered.length)).toBe(count);
  const survivors = async () => {
    await frames();
    await page.requestGC();
    return run(({ remembered }) => remembered.filter((reference) => reference.deref()).length);
  };
  await expect.poll(survivors).toBe(0);
}
