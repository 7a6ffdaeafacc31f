import { describe, expect, test } from "vitest";
import { useBrowser } from "./harness.js";
import { swipe } from "./support.js";

const open = useBrowser();
const openTwins = () => open("spec/browser/pages/twins.ts", { hasTouch: true });

/** Does the same to native overflow and to ours, and expects the same of both: the page's offset, then each view's. */
async function compare(opened, views, act, expected, { by = (offsets) => offsets, ...options } = {}) {
  const results = {};
  for (const kind of ["native", "ours"]) {
    await opened.run(({ build }, given) => build(...given), [kind === "native", views, options]);
    const before = await opened.run(({ offsets }) => offsets());
    await act(opened.page, kind);
    results[kind] = by(await opened.run(({ offsets }) => offsets()), before);
  }
  expect(results).toEqual({ native: expected, ours: expected });
}

/** For input whose distance is the browser's own affair. */
const ways = (after, before) => after.map((offset, i) => Math.sign(offset - before[i]));
const at = (top, tag = "button", rest = "") =>
  `<${tag} id="it" ${rest} style="position:absolute;box-sizing:border-box;left:0;top:${top}px;height:40px"></${tag}>`;
const press = (selector, key) => async (page) => {
  await page.evaluate((selector) => document.querySelector(selector).focus(), selector);
  await page.keyboard.press(key);
};
const LONG = { length: 900 };
const CAROUSEL = { sideways: true, length: 1200 };

test("a wheel goes to the innermost thing that can move its way", async () => {
  const opened = await openTwins();
  let nudge = 0;
  // A pointer that moves begins a new gesture.
  const wheel = (x, y) => async (page) => (await page.mouse.move(100 + (nudge += 12), 100), page.mouse.wheel(x, y));
  await compare(opened, [LONG, { length: 400 }], wheel(0, 60), [0, 0, 60]);
  await compare(opened, [LONG, { length: 400, offset: 200 }], wheel(0, 60), [0, 60, 200]);
  await compare(opened, [{ length: 100 }], wheel(0, 60), [60, 0]);
  await compare(opened, [CAROUSEL], wheel(0, 60), [60, 0]);
  await compare(opened, [LONG, CAROUSEL], wheel(0, 60), [0, 60, 0]);
  await compare(opened, [LONG, CAROUSEL], wheel(60, 0), [0, 0, 60]);
  await opened.run(({ build }, views) => build(false, views, { page: 0 }), [CAROUSEL]);
  await wheel(0, 60)(opened.page);
  expect(await opened.run(({ offsets }) => offsets())).toEqual([0, 60]);
});

test.each([
  ["the view, from its top", [LONG], [0, -120], [0, 1]],
  ["the page, if the content fits", [{ length: 100 }], [0, -120], [1, 0]],
  ["the page, at the view's end", [{ length: 900, offset: 600 }], [0, -120], [1, 0]],
  ["the view, back from its end", [{ length: 900, offset: 600 }], [0, 120], [0, -1]],
  ["the outer view, at the inner's end", [LONG, { length: 400, offset: 200 }], [0, -120], [0, 1, 0]],
  ["the page, across a carousel", [CAROUSEL], [-8, -120], [1, 0]],
  [
    "a text area inside",
    [{ length: 900, html: `<textarea rows="18" cols="45">${"a\n".repeat(99)}</textarea>` }],
    [0, -120],
    [0, 0],
  ],
  [
    "nothing, from what has its own use for it",
    [{ length: 900, html: `<div style="height:300px;touch-action:none"></div>` }],
    [0, -120],
    [0, 0],
  ],
])("a swipe moves %s", async (_, views, [x, y], expected) => {
  const opened = await openTwins();
  const act = () => swipe(opened, { x: 200, y: 150 }, { x: 200 + x, y: 150 + y });
  await compare(opened, views, act, expected, { by: ways });
});

test("under right-to-left it opens at the right, and the arrows keep their sides", async () => {
  const opened = await openTwins();
  const options = { rightToLeft: true };
  await compare(opened, [CAROUSEL], () => {}, [0, 800], options);
  await compare(opened, [CAROUSEL], press("[tabindex]", "ArrowLeft"), [0, 760], options);
  const html = `<div id="it" style="position:absolute;left:300px;width:100px;height:40px"></div>`;
  const reveal = (page) => page.evaluate("it.scrollIntoView({ inline: 'start' })");
  await compare(opened, [{ ...CAROUSEL, html }], reveal, [0, 0], options);
});

test("keys are a field's, in a web component too, and otherwise the innermost view's that can move", async () => {
  const opened = await openTwins();
  for (const tag of ["open-field", "closed-field"]) {
    const type = async (page) => {
      await page.evaluate("it.input.focus()");
      await page.keyboard.type("a b");
      expect(await page.evaluate("it.input.value")).toBe("a b");
    };
    await compare(opened, [{ ...LONG, html: at(0, tag) }], type, [0, 0]);
  }
  const down = press("#it", "ArrowDown");
  await compare(opened, [{ ...LONG, html: at(0, "input", "type=checkbox") }], down, [0, 40]);
  await compare(opened, [LONG, { length: 400, offset: 200, html: at(300) }], down, [0, 40, 200]);
  const scroller = `<div id="it" tabindex="0" style="overflow:auto;height:99px"><p style="height:500px"></p></div>`;
  await compare(opened, [{ ...LONG, html: scroller }], down, [0, 0]);
});

test("a modal dialog scrolls nothing behind it", async () => {
  const opened = await openTwins();
  const html = `<dialog id="it" style="width:200px;height:200px"><button>Close</button></dialog>`;
  const act = async (page) => {
    await page.evaluate("it.showModal()");
    for (const x of [400, 100]) await page.mouse.move(x, 280).then(() => page.mouse.wheel(0, 60));
    await page.keyboard.press("PageDown");
    await swipe(opened, { x: 400, y: 350 }, { x: 400, y: 250 });
  };
  await compare(opened, [{ ...LONG, offset: 100, html }], act, [0, 100], { page: 0 });
});

test("scrollIntoView reveals an element, up or down, through nested views, and at a glide", async () => {
  const opened = await openTwins();
  const reveal = (how) => (page) => page.evaluate(`it.scrollIntoView(${how})`);
  const from = (offset) => [{ length: 2000, offset, html: at(1000) }];
  await compare(opened, from(0), reveal(""), [0, 1000]);
  await compare(opened, from(1700), reveal("false"), [0, 740]);
  await compare(opened, from(1700), reveal("{ block: 'nearest' }"), [0, 1000]);
  await compare(opened, from(0), reveal("{ block: 'center', behavior: 'smooth' }"), [0, 870]);
  await compare(opened, [{ ...LONG, offset: 500 }, ...from(0)], reveal(""), [0, 0, 1000]);
  const margin = (page) => page.evaluate("it.style.scrollMarginTop = '30px', scrollTo(0, 900), it.scrollIntoView()");
  await compare(opened, from(0), margin, [0, 970]);
});

test("the focus is revealed, unless it asks not to be or comes by a press", async () => {
  const opened = await openTwins();
  const views = (top) => [{ length: 2000, html: at(top) }];
  await compare(opened, views(1000), (page) => page.evaluate("it.focus()"), [0, 1], { by: ways });
  await compare(opened, views(1000), (page) => page.evaluate("it.focus({ preventScroll: true })"), [0, 0]);
  const tab = press("[tabindex]", "Tab");
  await compare(opened, views(1000), tab, [0, 1], { by: ways });
  await compare(opened, views(280), (page) => page.mouse.click(5, 290), [0, 0]);
});

test("the browser's own methods are back once the last view has gone", async () => {
  const { run } = await openTwins();
  const wrapped = await run(({ build }) =>
    [false, true].map((isNative) => {
      build(isNative, [{ length: 900 }, { length: 400 }]);
      return [document.body.focus, document.body.scrollIntoView].map((each) => !`${each}`.includes("native code"));
    }),
  );
  expect(wrapped).toEqual([
    [true, true],
    [false, false],
  ]);
});

test("selecting past an edge scrolls, and selects what comes into view", async () => {
  const opened = await openTwins();
  const lines = Array.from({ length: 30 }, (_, i) => `<div style="height:20px">line ${i} of the text</div>`);
  const select = async (page, kind) => {
    await page.mouse.move(2, 30);
    await page.mouse.down();
    await page.mouse.move(300, 380, { steps: 4 });
    await expect
      .poll(() => page.evaluate("String(getSelection())"), { message: kind, timeout: 6000 })
      .toMatch(/^line 1 [^]*line 29/);
    await opened.run(({ offsets }) => offsets());
    await page.mouse.up();
    expect(await page.evaluate("String(getSelection())")).toMatch(/^line 1 [^]*line 29/);
  };
  await compare(opened, [{ length: 600, html: lines.join("") }], select, [0, 300], { page: 0 });
});

describe("in React", () => {
  async function openView(props, count = 40, autoFocus = -1) {
    const opened = await open("spec/browser/pages/react.tsx");
    const show = (props, count, autoFocus = -1) =>
      opened
        .run(
          ({ h, jsx, render, Screen, FILL, refs }, [{ rightToLeft, ...props }, count, autoFocus]) => {
            const [Group, fit] = props.axis
              ? [jsx.HorizontalLayoutGroup, "horizontalFit"]
              : [jsx.VerticalLayoutGroup, "verticalFit"];
            const row = (_, i) =>
              h(
                jsx.Rect,
                { key: i, id: `row${i}` },
                h(jsx.LayoutElement, { preferredWidth: 100, preferredHeight: 40 }),
                h("input", { autoFocus: i === autoFocus, size: 3 }),
              );
            const view = {
              ...FILL,
              id: "view",
              handle: { id: "handle" },
              ...props,
              scroll: { ...props.scroll, ref: refs.scroll },
            };
            const rows = [
              h(Group),
              h(jsx.ContentSizeFitter, { [fit]: "preferredSize" }),
              Array.from({ length: count }, row),
            ];
            document.body.style.height = "3000px";
            render(h(Screen, null, rightToLeft && h(jsx.LayoutDirection), h(jsx.ScrollView, view, ...rows)));
          },
          [props, count, autoFocus],
        )
        .then(() => opened.frames(3));
    await show(props, count, autoFocus);
    const offset = () => opened.run(({ refs }) => refs.scroll.current.scrollOffset.value);
    return { ...opened, show, offset, box: (id) => opened.page.evaluate(`${id}.getBoundingClientRect().toJSON()`) };
  }

  test("autoFocus reveals its element, at the first render or a later one", async () => {
    const { page, box, show } = await openView({}, 40, 30);
    const inView = async (id) => ((await box(id)).y - 140) ** 2 <= 140 ** 2 && page.evaluate("scrollY");
    expect(await inView("row30")).toBe(0);
    await show({}, 60, 55);
    expect(await inView("row55")).toBe(0);
  });

  test("scrollIntoView reveals a row that has just been rendered", async () => {
    const { run, frames } = await open("spec/browser/pages/react.tsx");
    for (const length of [20, 40]) {
      await run(({ h, jsx, render, Screen, Row, FILL }, length) => {
        const ids = Array.from({ length }, (_, i) => `row${i}`);
        const rows = ids.map((id) => h(Row, { id, key: id, height: 40 }));
        const last = h(jsx.Rect, { key: length }, h("p", { ref: (p) => void p?.scrollIntoView() }));
        const layout = [h(jsx.VerticalLayoutGroup), h(jsx.ContentSizeFitter, { verticalFit: "preferredSize" })];
        render(h(Screen, null, h(jsx.ScrollView, FILL, ...layout, [...rows, last])));
      }, length);
      await frames(3);
    }
    expect(await run(() => document.getElementById("row39").getBoundingClientRect().bottom)).toBe(300);
  });

  test("keys work after a scrollbar drag", async () => {
    const { page, offset } = await openView({});
    await page.mouse.move(395, 20);
    await page.mouse.down();
    await page.mouse.move(395, 60, { steps: 3 });
    await page.mouse.up();
    const { y } = await offset();
    await page.keyboard.press("ArrowDown");
    expect([y > 100, (await offset()).y - y]).toEqual([true, expect.closeTo(40)]);
  });

  test("maxHeight hugs the rows, and a short chat sits at the bottom", async () => {
    const { box, show } = await openView({ maxHeight: 200 }, 2);
    expect((await box("view")).height).toBe(80);
    await show({ maxHeight: 200 }, 9);
    expect((await box("view")).height).toBe(200);
    await show({ scroll: { alignShortContent: "end" } }, 2);
    expect((await box("row1")).y).toBe(260);
  });

  test("right-to-left puts the bar on the left, and opens a row at the right", async () => {
    const { box, show, page } = await openView({ rightToLeft: true });
    expect((await box("handle")).x).toBe(2);
    await show({ rightToLeft: true, axis: "horizontal", scroll: { snap: "members" } }, 10);
    expect([(await box("row0")).x, (await box("handle")).y]).toEqual([300, 292]);
    await page.mouse.move(200, 100);
    await page.mouse.wheel(-30, 0);
    await expect.poll(async () => (await box("row1")).x).toBe(300);
  });

  test("a jump asked for under display: none lands when it shows", async () => {
    const { run, frames, offset } = await openView({});
    await run(({ app }) => void (app.style.display = "none"));
    await frames();
    await run(({ refs, app }) => (refs.scroll.current.scrollToEnd(), void (app.style.display = "")));
    await expect.poll(offset).toEqual({ x: 0, y: 1300 });
  });
});

test("in Pixi a wheel or a swipe that no view can use moves the page, and a glide runs by itself", async () => {
  const opened = await open("spec/browser/pages/pixi.ts", { hasTouch: true });
  const { page, run } = opened;
  await run(async ({ PIXI, RectTransform, bindRoot, bindTree, state, scrollView, startPixi }) => {
    const pixi = await startPixi();
    const root = new RectTransform({ children: [Object.assign(state, scrollView({ inertia: false })).view] });
    document.body.style.height = "3000px";
    bindRoot(root, pixi.renderer);
    bindTree(root, pixi.stage, () => new PIXI.Container());
    state.draw = () => pixi.render();
    state.scroll.scrollToEnd({ smooth: true });
  });
  const offsets = () =>
    run(({ state }) => (state.draw(), [scrollY, state.scroll.scrollOffset.value.y, state.scroll.moving.value]));
  await expect.poll(offsets).toEqual([0, 1700, false]);
  await swipe(opened, { x: 100, y: 250 }, { x: 100, y: 200 });
  await expect.poll(offsets).toEqual([50, 1700, false]);
  await swipe(opened, { x: 100, y: 100 }, { x: 100, y: 200 });
  await expect.poll(offsets).toEqual([50, 1600, false]);

  await run(({ state, v }) => {
    state.content.sizeDelta.value = v(900, 0);
    state.scroll.horizontal.value = true;
    state.scroll.vertical.value = false;
    state.content.anchoredPosition.value = v(0, 0);
  });
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => run(({ state }) => [scrollY, state.scroll.scrollOffset.value.x])).toEqual([110, 0]);
});
