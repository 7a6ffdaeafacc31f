import { describe, expect, test } from "vitest";
import { useBrowser } from "./harness.js";
import { expectCollected } from "./support.js";

// Everything here is rendered under StrictMode.

const open = useBrowser();
const openReact = () => open("spec/browser/pages/react.tsx");

test("lays out what is declared, once each, and follows props and the container", async () => {
  const { run, frames } = await openReact();
  const first = await run(({ h, render, Column, Row, boxOf, names, refs }) => {
    const rows = [h(Row, { id: "a", key: 1 }), h("section", { key: 2 }, h(Row, { id: "b", height: 25 }))];
    render(h(Column, { spacing: 5 }, rows));
    const before = boxOf("b");
    render(h(Column, { spacing: 8 }, rows));
    return { before, after: boxOf("b"), names: names(), components: refs.list.current.components.value.length };
  });
  expect(first).toMatchObject({
    before: { x: 0, y: 15, width: 400, height: 25 },
    after: { y: 18 },
    names: ["a", "b"],
    components: 2,
  });
  await run(({ app }) => void (app.style.width = "250px"));
  await frames();
  expect(await run(({ boxOf }) => boxOf("b").width)).toBe(250);
});

test("keyed rows keep their nodes through reordering, though nothing renders", async () => {
  const { run } = await openReact();
  const results = await run(async ({ h, render, flushSync, Column, Rows, order, names, boxOf, refs, renders }) => {
    order.value = [..."abcd"];
    render(h(Column, null, h(Rows)));
    const node = refs.list.current.find("c");
    const results = [];
    for (const next of ["dcba", "cadb", "xcyb", "bc"]) {
      renders.length = 0;
      flushSync(() => (order.value = [...next]));
      await new Promise(requestAnimationFrame);
      results.push([names().join(""), boxOf("c").y, refs.list.current.find("c") === node, [...new Set(renders)]]);
    }
    return results;
  });
  expect(results).toEqual([
    ["dcba", 10, true, []],
    ["cadb", 0, true, []],
    ["xcyb", 10, true, ["x", "y"]],
    ["bc", 10, true, []],
  ]);
});

test("a layout change renders only the component that asked for it", async () => {
  const { run } = await openReact();
  const result = await run(({ h, render, flushSync, signal, Column, Row, Height, renders, boxOf, app }) => {
    const height = signal(10);
    render(h(Column, null, h(Row, { id: "a", height }), h(Row, { id: "b" }), h(Height)));
    renders.length = 0;
    flushSync(() => (height.value = 50));
    return { rendered: [...new Set(renders)], y: boxOf("b").y, text: app.textContent };
  });
  expect(result).toEqual({ rendered: ["Height"], y: 50, text: "60" });
});

test("effects read the layout of their own commit", async () => {
  const { run } = await openReact();
  const state = await run(({ h, render, Column, ReadsInEffects, state }) => {
    const Wrapper = () => h(Column, null, h(ReadsInEffects, { height: state.height }));
    for (state.height of [10, 33]) render(h(Wrapper));
    return state;
  });
  expect(state).toMatchObject({ inLayoutEffect: 33, inEffect: 33 });
});

test("a field goes back to its prop when its driver is removed, and a removed prop to its default", async () => {
  const { run } = await openReact();
  const heights = await run(({ h, render, Column, Row, Screen, jsx, refs, v }) => [
    ...[true, false].map((fit) => (render(h(Column, { fit }, h(Row, { id: "a" }))), refs.list.current.height.value)),
    ...[{ sizeDelta: v(5, 5) }, {}].map((props) => {
      render(h(Screen, null, h(jsx.Rect, { ref: refs.list, ...props })));
      return refs.list.current.height.value;
    }),
  ]);
  expect(heights).toEqual([10, 77, 5, 100]);
});

test("a CanvasScaler can come and go", async () => {
  const { run } = await openReact();
  const widths = await run(({ h, render, Screen, jsx, refs }) =>
    [false, true, false].map((scaled) => {
      render(h(Screen, null, scaled && h(jsx.CanvasScaler, { scaleFactor: 2 })));
      return [refs.root.current.width.value, refs.root.current.screenRect.value.width];
    }),
  );
  expect(widths).toEqual([
    [400, 400],
    [200, 400],
    [400, 400],
  ]);
});

test("Text draws the lines that it was laid out with, as text", async () => {
  const { run, frames } = await openReact();
  await run(({ h, render, Column, jsx, monospace }) => {
    const measurer = monospace({ charWidth: 10, lineHeight: 24 });
    const text = "<b>one</b> two three four five six seven eight";
    render(h(Column, null, h(jsx.Rect, { id: "label" }, h(jsx.Text, { id: "text", text, measurer }))));
  });
  const read = () =>
    run(({ app, boxOf }) => {
      const lines = [...app.querySelectorAll("span")].map((line) => line.textContent);
      return [lines.join("\n"), boxOf("label").height, boxOf("text").height];
    });
  expect(await read()).toEqual(["<b>one</b> two three four five six seven\neight", 48, 48]);
  await run(({ app }) => void (app.style.width = "200px"));
  await frames();
  expect(await read()).toEqual(["<b>one</b> two three\nfour five six seven\neight", 72, 72]);
});

test.each([
  "one two three four five six seven eight nine ten eleven twelve",
  `https://example.com/${"long".repeat(25)}`,
  "中文没有空格，每个字后面都可以换行，但是标点不能出现在行首。",
  "\nfirst  \n\n  indented, and long enough to need another line\nlast",
])("wrapped Text is as high as its rect, and is copied as it was written: %j", async (text) => {
  const { run } = await openReact();
  await run(({ h, render, Column, jsx, monospace }, text) => {
    const measurer = monospace({ charWidth: 10, lineHeight: 24 });
    render(h(Column, null, h(jsx.Rect, { id: "label" }, h(jsx.Text, { id: "text", text, measurer }))));
  }, text);
  const [copied, rect, drawn] = await run(({ boxOf }) => {
    getSelection().selectAllChildren(document.getElementById("text"));
    return [getSelection().toString(), boxOf("label").height, boxOf("text").height];
  });
  expect(rect).toBeGreaterThan(24);
  expect([copied, drawn]).toEqual([text, rect]);
});

test("SafeArea takes the device's insets, and snapping puts edges on pixels", async () => {
  const { page, run } = await openReact();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47 } });
  const boxes = await run(({ h, render, jsx, boxOf }) => {
    const thirds = [..."abc"].map((id) => h(jsx.Rect, { id, key: id }));
    const row = h(jsx.Rect, null, h(jsx.SafeArea), h(jsx.HorizontalLayoutGroup), thirds);
    return [false, true].map((snap) => {
      render(h(jsx.Canvas, { snap, style: { height: 300 } }, row));
      return [..."abc"].map(boxOf).map(({ y, width }) => [y, +width.toFixed(1)]);
    });
  });
  expect(boxes[0]).toEqual(Array(3).fill([47, 133.3]));
  expect(boxes[1].flat()).toEqual([47, 133, 47, 134, 47, 133]);
});

test("a hidden Activity leaves the layout, and comes back", async () => {
  const { run } = await openReact();
  const results = await run(async ({ h, render, Hidable, boxOf }) => {
    const results = [];
    for (const hidden of [false, true, false]) {
      render(h(Hidable, { hidden }));
      await new Promise(requestAnimationFrame);
      results.push([boxOf("a").height, boxOf("b").y]);
    }
    return results;
  });
  expect(results).toEqual([
    [10, 10],
    [0, 0],
    [10, 10],
  ]);
});

test("a bad prop, or a misplaced element, reaches the error boundary", async () => {
  const { run } = await openReact();
  const codes = await run(async ({ h, render, Boundary, Column, Screen, jsx, app }) => {
    const attempts = [
      [h(Column, { spacing: NaN })],
      [h(Column), h(Column, { spacing: "wide" })],
      [h(jsx.Rect)],
      [
        h(
          Screen,
          null,
          h(jsx.VirtualList, { items: [] }, () => null),
        ),
      ],
    ];
    const codes = [];
    for (const [key, steps] of attempts.entries()) {
      for (const step of steps) render(h(Boundary, { key }, step));
      do await new Promise(requestAnimationFrame);
      while (app.textContent === "");
      codes.push(app.textContent);
    }
    return codes;
  });
  expect(codes).toEqual(["invalid-value", "invalid-value", "no-canvas", "no-content"]);
});

test("server markup hydrates with no mismatch, and is then laid out", async () => {
  const { run } = await openReact();
  await run(({ h, renderToString, hydrateRoot, StrictMode, Column, Row, Height, app, state }) => {
    const page = h(StrictMode, null, h(Column, null, h(Row, { id: "a" }), h(Row, { id: "b" }), h(Height)));
    app.innerHTML = renderToString(page);
    state.element = document.getElementById("b");
    hydrateRoot(app, page);
  });
  const read = ({ boxOf, app, state }) => [boxOf("b").y, app.textContent, state.element.isConnected];
  await expect.poll(() => run(read)).toEqual([10, "20", true]);
});

test("mounting 2,000 rows in one commit places each a few times, not once for every sibling", async () => {
  const { run } = await openReact();
  const work = await run(({ h, render, flushSync, Screen, Rows, order, jsx, FILL, observeWork }) => {
    render(h(Screen, null, h(jsx.Rect, FILL, h(jsx.VerticalLayoutGroup), h(Rows))));
    return [2000, 0].map((length) => {
      let count = 0;
      const ids = Array.from({ length }, (_, i) => `r${i}`);
      observeWork(
        () => count++,
        () => flushSync(() => (order.value = ids)),
      );
      return count;
    });
  });
  expect(Math.min(...work)).toBeGreaterThan(2000);
  expect(Math.max(...work)).toBeLessThan(2000 * 30);
});

describe("a chat of 100,000 messages", () => {
  async function openChat() {
    const opened = await openReact();
    await opened.run(({ h, render, Chat, messages, state }) =>
      render(h(Chat, { items: (state.items = messages(100_000)) })),
    );
    await opened.frames(3);
    return { ...opened, box: (id) => opened.run(({ boxOf }, id) => boxOf(`m${id}`), id) };
  }

  test("opens at the end, with bubbles that hug their text and only those in view", async () => {
    const { page, run, box } = await openChat();
    expect(await box(99_999)).toMatchObject({ bottom: 300, right: 400, height: 30 });
    const slack = await run(() => {
      const [bubble, range] = [document.getElementById("m99999"), new Range()];
      range.selectNodeContents(bubble.firstChild);
      return bubble.offsetWidth - 2 * 5 - range.getBoundingClientRect().width;
    });
    expect(Math.floor(slack)).toBe(0);
    expect((await box(99_994)).width).toBeLessThan(60);
    expect(await box(99_993)).toMatchObject({ width: 300, height: 70 });
    expect(await page.$$eval(".bubble", (all) => all.length)).toBeLessThan(12);
    const tops = await run(() =>
      [...document.querySelectorAll(".bubble")].map((each) => each.getBoundingClientRect().toJSON()),
    );
    tops.slice(1).forEach((each, i) => expect(each.top - tops[i].bottom).toBe(4));
  });

  test("scrolls by the wheel, renders only new rows, and holds still when history is prepended", async () => {
    const { page, run, frames, box } = await openChat();
    const before = await box(99_994);
    await run(({ renders }) => void (renders.length = 0));
    await page.mouse.move(200, 100);
    await page.mouse.wheel(0, -130);
    await expect.poll(async () => (await box(99_994)).y).toBe(before.y + 130);
    expect(await run(({ renders }) => renders)).not.toContain(99_994);
    await run(({ h, render, Chat, messages, state }) =>
      render(h(Chat, { items: [...messages(50, -50), ...state.items] })),
    );
    await frames();
    expect((await box(99_994)).y).toBe(before.y + 130);
  });

  test("stays at the end through a resize, with no ResizeObserver loop", async () => {
    const { run, frames, box } = await openChat();
    for (const size of ["width:200px;height:500px", "width:600px;height:250px", "width:380px;height:480px"]) {
      await run(({ app }, size) => void (app.style.cssText = size), size);
      await frames(3);
      expect((await box(99_999)).bottom).toBe(await run(({ app }) => app.clientHeight));
    }
  });

  test("goes to any row exactly", async () => {
    const { run, frames, box } = await openChat();
    await run(({ refs }) => refs.rows.current.scrollToIndex(5000, { align: "start" }));
    await frames();
    expect((await box(5000)).y).toBe(0);
    await run(({ refs }) => refs.rows.current.scrollToIndex(7020, { align: "end" }));
    await frames();
    expect((await box(7020)).bottom).toBe(300);
  });

  test("takes appends through its ref, and keeps them when an option changes", async () => {
    const { run, frames } = await openReact();
    await run(({ h, render, Chat, messages, refs }) => {
      render(h(Chat));
      refs.rows.current.append(messages(500));
      render(h(Chat, { spacing: 9 }));
    });
    await frames();
    expect(await run(({ boxOf }) => [boxOf("m499").bottom, boxOf("m499").top - boxOf("m498").bottom])).toEqual([
      300, 9,
    ]);
  });
});

test("mounting and unmounting 1,000 times leaves no subscription", async () => {
  const opened = await openReact();
  await opened.page.requestGC();
  const result = await opened.run(
    async ({ h, render, Remembered, watchedSignal, RectTransform, state, remembered }) => {
      const height = (state.height = watchedSignal(10));
      const node = (state.node = new RectTransform());
      let followed = 0;
      for (let i = 0; i < 1000; i++) {
        render(h(Remembered, { height, node }));
        followed += height.subscribed;
        render(null);
      }
      // React holds on to the last tree or two.
      for (const text of "abc") render(text);
      await Promise.resolve();
      return { followed, subscribed: height.subscribed, parent: node.parent.value, count: remembered.length };
    },
  );
  expect(result).toMatchObject({ followed: 1000, subscribed: false, parent: null });
  expect(result.count).toBeGreaterThanOrEqual(2000);
  await expectCollected(opened, result.count);
});

test.each(["Suspense", "Activity"])("an inactive rect stays hidden before, during and after %s", async (kind) => {
  const { run } = await openReact();
  const seen = await run(async ({ h, render, Screen, jsx, Suspense, Activity, use }, kind) => {
    const never = new Promise(() => {});
    const Slow = ({ waits }) => (waits && use(never), null);
    const inner = h(jsx.Rect, { id: "inner", active: false });
    const rects = [h(jsx.Rect, { id: "off", key: 1, active: false }), h(jsx.Rect, { id: "on", key: 2 }, inner)];
    const seen = [];
    for (const waits of [false, true, false]) {
      const mode = waits ? "hidden" : "visible";
      render(
        h(
          Screen,
          null,
          kind === "Suspense" ? h(Suspense, null, rects, h(Slow, { waits })) : h(Activity, { mode }, rects),
        ),
      );
      await new Promise(requestAnimationFrame);
      seen.push(["off", "on", "inner"].filter((id) => document.getElementById(id).checkVisibility()));
    }
    return seen;
  }, kind);
  expect(seen).toEqual([["on"], [], ["on"]]);
});

test.each(["grid", "none", undefined])("a display that becomes %s while inactive shows afterwards", async (next) => {
  const { run } = await openReact();
  const displays = await run(async ({ h, render, Screen, jsx }, next) => {
    const displays = [];
    for (const [active, display] of [
      [false, "flex"],
      [false, next],
      [true, next],
    ]) {
      render(h(Screen, null, h(jsx.Rect, { id: "r", active, style: { display } })));
      await new Promise(requestAnimationFrame);
      displays.push(getComputedStyle(document.getElementById("r")).display);
    }
    return displays;
  }, next);
  expect(displays).toEqual(["none", "none", next ?? "block"]);
});

test("what reads layout under Suspense hydrates with no mismatch", async () => {
  const { run } = await openReact();
  await run(({ h, renderToString, hydrateRoot, Screen, Suspense, jsx, app, FILL, v }) => {
    const Sizes = () => h("p", null, `${jsx.useRect().width} ${jsx.useSignalValue(jsx.useNode().height)};`);
    const late = (...children) => h(Suspense, null, ...children);
    const page = h(Screen, null, late(h(Sizes), h(jsx.Rect, { ...FILL, sizeDelta: v(-10, -10) }, late(h(Sizes)))));
    app.innerHTML = renderToString(page);
    hydrateRoot(app, page);
  });
  await expect.poll(() => run(({ app }) => app.textContent)).toBe("400 300;390 290;");
});

test("a portalled rect takes no slot, and is drawn at its screenRect", async () => {
  const { run } = await openReact();
  const results = await run(async ({ h, render, Screen, Row, jsx, createPortal, boxOf, refs, app, TOP, FILL, v }) => {
    app.style.margin = "25px";
    const away = document.body.appendChild(document.createElement("div"));
    const portalled = h(jsx.Rect, { id: "p", ref: refs.list, sizeDelta: v(50, 30) }, h(jsx.LayoutElement));
    const results = [];
    for (const target of [() => null, () => away, () => document.getElementById("layer")]) {
      const column = [h(jsx.VerticalLayoutGroup), target() && createPortal(portalled, target()), h(Row, { id: "a" })];
      render(
        h(Screen, null, h(jsx.Rect, { ...TOP, sizeDelta: v(0, 80) }, ...column), h(jsx.Rect, { id: "layer", ...FILL })),
      );
      await new Promise(requestAnimationFrame);
      if (target())
        results.push([boxOf("a").height, refs.list.current.screenRect.value.y, boxOf("p").y - 25, boxOf("p").x - 25]);
    }
    return results;
  });
  expect(results).toEqual([
    [80, 25, 25, 175],
    [80, 135, 135, 175],
  ]);
});
