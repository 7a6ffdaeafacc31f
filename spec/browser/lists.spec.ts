import { describe, expect, test } from "vitest";
import { useBrowser } from "./harness.js";

const open = useBrowser();
const openPage = (options?) => open("spec/browser/pages/lists.tsx", options);
const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

/** Firefox's driver takes one key at a time. */
async function press({ keyboard }, chord) {
  const keys = chord.split("+");
  for (const key of keys) await keyboard.down(key);
  for (const key of keys.reverse()) await keyboard.up(key);
}

describe.each(["withDom", "withReact"])("%s", (binding) => {
  async function openList(options, context?) {
    const opened = await openPage(context);
    await opened.run((page, [binding, options]) => page[binding](options), [binding, options]);
    await opened.frames();
    return {
      ...opened,
      boxes: (items) => opened.run(({ boxOf }, items) => items.map(boxOf), items),
      jump: async (index) => {
        await opened.run(({ state }, index) => state.list.scrollToIndex(index, { align: "start" }), index);
        await opened.frames();
      },
      focused: () => opened.page.evaluate(() => document.activeElement.id),
      mounted: () => opened.page.evaluate(() => document.querySelectorAll("span").length),
    };
  }

  test("ten million rows are exact, at five device pixels to one", async () => {
    const { run, frames, boxes, jump } = await openList({ count: 1e7, rowHeight: 41 }, { deviceScaleFactor: 5 });
    for (const index of [3190, 959_000, 9_999_980]) {
      await jump(index);
      await run(({ state }) => state.scroll.scrollBy({ y: 0.25 }));
      await frames();
      const tops = (await boxes(range(6, index))).map(({ y }) => y);
      expect(tops).toEqual(range(6).map((at) => expect.closeTo(at * 41 - 0.25, 1)));
    }
  });

  test("rows that stay in view stay exact as the drawing's corner moves", async () => {
    const { run, frames, boxes, jump } = await openList({ count: 1e5, rowHeight: 32 });
    await jump(8191);
    await run(({ state }) => state.scroll.scrollBy({ y: 40 }));
    await frames();
    expect((await boxes([8193, 8201])).map(({ y }) => y)).toEqual([24, 280]);
  });

  test("columns, and lanes under a sticky header, are drawn where they lie", async () => {
    const columns = await openList({ count: 1e6, axis: "horizontal", columnWidth: 90 });
    await columns.jump(900_000);
    expect(await columns.boxes([900_001])).toEqual([{ x: 90, y: 0, width: 90, height: 300 }]);
    const grid = await openList({ count: 1000, lanes: 4, rowHeight: 50, sticky: 101 });
    await grid.jump(130);
    expect(await grid.boxes([101, 131])).toEqual([
      { x: 0, y: 0, width: 400, height: 50 },
      { x: 100, y: 50, width: 100, height: 50 },
    ]);
    expect(await grid.page.evaluate(() => document.elementFromPoint(200, 30).textContent)).toBe("Row 101");
  });

  test("the focused row stays, and Tab goes on from it", async () => {
    const { page, boxes, jump, focused, mounted } = await openList({ count: 1e6, rowHeight: 50, every: 1 });
    await page.click("#b2");
    await jump(900_000);
    expect([await focused(), await mounted()]).toEqual(["b2", 9]);
    await page.keyboard.press("Tab");
    expect([await focused(), (await boxes([3]))[0].y]).toEqual(["b3", 0]);
    await page.evaluate(() => document.activeElement.blur());
    await jump(500);
    expect(await mounted()).toBe(6);
  });

  test.each([
    [{ every: 1 }, 1],
    [{ every: 37 }, 37],
    [{ every: 1, sticky: 9 }, 1],
  ])("Tab walks the whole list, both ways, with %j", async (options, step) => {
    const { page, focused } = await openList({ count: 20 * step, rowHeight: 50, ...options });
    await page.focus("#b0");
    const items = range(20).map((at) => at * step);
    for (const [key, walk] of [
      ["Tab", items],
      ["Shift+Tab", items.toReversed()],
    ]) {
      for (const item of walk.slice(1)) {
        await press(page, key);
        expect(await focused()).toBe(`b${item}`);
        const onTop = await page.evaluate(() => {
          const { x, y } = document.activeElement.getBoundingClientRect();
          return document.elementFromPoint(x + 4, y + 4)?.id;
        });
        expect(onTop).toBe(`b${item}`);
      }
    }
  });

  test.each([
    [60, {}],
    [60, { sticky: 50 }],
    [1010, {}],
  ])("copying a selection from row 2 to row %i gives every row, with %j", async (last, options) => {
    const { page, frames, jump, mounted } = await openList({ count: 1e5, rowHeight: 50, ...options });
    await page.evaluate(() => getSelection().collapse(document.getElementById("r2"), 0));
    await frames();
    await jump(last);
    await page.evaluate((last) => getSelection().extend(document.getElementById(`r${last}`).parentElement, 1), last);
    await frames();
    await jump(last + 30);
    await press(page, "Control+c");
    await expect.poll(mounted).toBeLessThan(100);
    await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
    await press(page, "Control+v");
    const lines = (await page.evaluate(() => document.querySelector("textarea").value)).trim().split(/\n+/);
    expect(lines.join()).toBe(
      range(last - 1, 2)
        .map((item) => `Row ${item}`)
        .join(),
    );
    await expect.poll(mounted).toBeLessThan(9);
  });
});

test("in React, a row that renders nothing takes no room, however many do", async () => {
  const { run, frames } = await openPage();
  await run(({ withReact, h, jsx }) => {
    const row = (item) => [
      h(jsx.LayoutElement, { key: 0, preferredHeight: 200 }),
      h("span", { key: 1, id: `r${item}` }),
    ];
    withReact({ count: 1e4, spacing: 3, render: (item) => (item % 700 === 0 ? row(item) : null) });
  });
  await frames();
  expect(await run(({ boxOf }) => boxOf(700).y)).toBe(203);
});

test("in React, a ref's cleanup is called in place of null, and new options keep the place", async () => {
  const { run } = await openPage();
  const result = await run(({ reactRoot, flushSync, h, Listed, range }) => {
    const calls = [];
    let list;
    const ref = (given) => (calls.push(given && "list"), (list = given), () => void calls.push("cleanup"));
    const props = { ref, items: range(1000), rowHeight: 20, children: () => null };
    flushSync(() => reactRoot.render(h(Listed, props)));
    list.scrollToIndex(500, { align: "start" });
    flushSync(() => reactRoot.render(h(Listed, { ...props, lanes: 2 })));
    const { start } = list.visibleRange.value;
    reactRoot.unmount();
    return { calls, start };
  });
  expect(result).toEqual({ calls: ["list", "cleanup", "list", "cleanup"], start: 500 });
});

test("ten million rows are exact in Pixi, even in a render group of their own", async () => {
  const { run } = await open("spec/browser/pages/pixi.ts");
  const reds = await run(async ({ startPixi, redAt, bindTree, PIXI, RectTransform, ScrollRect, VirtualList, v }) => {
    const pixi = await startPixi();
    const scroll = new ScrollRect({ horizontal: false });
    const root = new RectTransform({ sizeDelta: v(400, 300), components: [scroll] });
    const items = Array.from({ length: 1e7 }, (_, index) => index);
    const list = new VirtualList(scroll, { items, rowHeight: 41, create: () => new RectTransform({ name: "Row" }) });
    bindTree(root, pixi.stage, (node) => {
      const container = new PIXI.Container({ isRenderGroup: node === list.content });
      if (node.name.value === "Row") container.addChild(new PIXI.Graphics().rect(0, 0, 9, 1).fill(0xff0000));
      return container;
    });
    list.scrollToIndex(9_999_980, { align: "start" });
    // The viewport's mask is loaded on demand.
    for (let frame = 0; frame < 200 && redAt(pixi, 4, 0) === 0; frame++) await new Promise(requestAnimationFrame);
    return [0, 1, 40, 41, 42, 81, 82, 83].map((y) => redAt(pixi, 4, y));
  });
  expect(reds).toEqual([255, 0, 0, 255, 0, 0, 255, 0]);
});

test("Pixi draws columns in lanes, under a sticky header", async () => {
  const { run } = await open("spec/browser/pages/pixi.ts");
  const reds = await run(async ({ startPixi, redAt, bindTree, PIXI, RectTransform, ScrollRect, VirtualList, v }) => {
    const pixi = await startPixi();
    const scroll = new ScrollRect({ vertical: false });
    const root = new RectTransform({ sizeDelta: v(400, 300), components: [scroll] });
    const items = Array.from({ length: 250 }, (_, index) => index);
    const create = (item) => new RectTransform({ name: `${item.value}` });
    const sticky = (item) => item === 100;
    const list = new VirtualList(scroll, { items, axis: "horizontal", columnWidth: 50, lanes: 3, sticky, create });
    // Each item is as red as its number.
    bindTree(root, pixi.stage, (node) => {
      const container = new PIXI.Container();
      const red = parseInt(node.name.value);
      if (red >= 0) container.addChild(new PIXI.Graphics().rect(0, 0, 50, 100).fill(red << 16));
      return container;
    });
    list.scrollToIndex(131, { align: "start" });
    scroll.scrollBy({ x: 20 });
    for (let frame = 0; frame < 200 && redAt(pixi, 4, 4) === 0; frame++) await new Promise(requestAnimationFrame);
    return [v(45, 50), v(55, 50), v(55, 150), v(85, 250)].map(({ x, y }) => redAt(pixi, x, y));
  });
  expect(reds).toEqual([100, 131, 132, 136]);
});
