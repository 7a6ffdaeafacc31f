import { describe, expect, test } from "vitest";
import { useBrowser } from "./harness.js";
import { countLayouts, expectCollected, sampleScenes, swipe } from "./support.js";

const open = useBrowser();
const openDom = (options?) => open("spec/browser/pages/dom.ts", options);

test("the browser's boxes match our corners within half a pixel on each axis, on conformance scenes", async () => {
  expect(sampleScenes.filter(({ rotated }) => rotated).length).toBeGreaterThan(20);
  const { run } = await openDom();
  const { misses, checked } = await run(({ load, bindTree, app, activeNodes, worldToScreen }, cases) => {
    const misses = [];
    let checked = 0;
    for (const { id, scene } of cases) {
      const root = load(scene);
      const elements = new Map();
      // Firefox has sizes only in 60ths of a pixel, which a scale of over 30 magnifies past half of one.
      const limit = Math.max(0.5, navigator.userAgent.includes("Firefox") ? root.localScale.value.x / 60 : 0);
      const stop = bindTree(root, app, (node) => {
        const element = document.createElement("div");
        // A point in each corner, since a bounding box would not show a wrong turn.
        element.innerHTML = ["0;top:100%", "0;top:0", "100%;top:0", "100%;top:100%"]
          .map((place) => `<i style="position:absolute;left:${place}"></i>`)
          .join("");
        return elements.set(node, element).get(node);
      });
      for (const node of activeNodes(root)) {
        const flipX = node.width.value < 0 ? 3 : 0;
        const flipY = node.height.value < 0 ? 1 : 0;
        node.worldCorners.value.forEach((corner, i) => {
          const ours = worldToScreen(node, corner);
          const theirs = elements.get(node).children[i ^ flipX ^ flipY].getBoundingClientRect();
          checked++;
          if (!(Math.max(Math.abs(ours.x - theirs.x), Math.abs(ours.y - theirs.y)) <= limit))
            misses.push(`${id} ${node.path}: ${ours.x},${ours.y} at ${theirs.x},${theirs.y}`);
        });
      }
      stop();
    }
    return { misses, checked };
  }, sampleScenes);
  expect(misses).toEqual([]);
  expect(checked).toBeGreaterThan(5000);
});

describe("bindElement", () => {
  test("writes only what changed, and gives the styles back", async () => {
    const { run } = await openDom();
    const result = await run(({ RectTransform, bindElement, app, v }) => {
      const node = new RectTransform({ parent: new RectTransform() });
      app.style.display = "flex";
      const before = app.style.cssText;
      const stop = bindElement(node, app);
      const observer = new MutationObserver(() => {});
      observer.observe(app, { attributes: true });
      node.anchoredPosition.value = v(5, 5);
      const writes = observer.takeRecords().length;
      const displays = [false, true].map((active) => ((node.active.value = active), app.style.display));
      stop();
      node.sizeDelta.value = v(1, 1);
      return { writes, displays, restored: app.style.cssText === before };
    });
    expect(result).toEqual({ writes: 1, displays: ["none", "flex"], restored: true });
  });

  test("a mask that comes or goes while its node is lifted holds, then and afterwards", async () => {
    const { run } = await openDom();
    const seen = await run(({ RectTransform, DrawOrder, RectMask, bindElement, app }) => {
      const [order, mask] = [new DrawOrder(), new RectMask({ enabled: false })];
      const element = app.appendChild(document.createElement("div"));
      const stop = bindElement(new RectTransform({ components: [order, mask] }), element);
      const overflows = [order.lifted, mask.enabled, order.lifted, order.lifted, mask.enabled].map((flag) => {
        flag.value = !flag.value;
        return getComputedStyle(element).overflow;
      });
      stop();
      return [...overflows, element.style.cssText];
    });
    expect(seen).toEqual(["visible", "clip", "clip", "clip", "visible", ""]);
  });

  test("a group moves its members by left and top on whole units, and by a transform between them", async () => {
    const { run } = await openDom();
    const seen = await run(async ({ RectTransform, VerticalLayoutGroup, bindTree, app }) => {
      const group = new VerticalLayoutGroup({ childControlHeight: false, childForceExpandHeight: false });
      const children = [new RectTransform(), new RectTransform()];
      const elements = [];
      bindTree(new RectTransform({ components: [group], children }), app, () => {
        elements.push(document.createElement("div"));
        return elements.at(-1);
      });
      const [root, , last] = elements;
      root.style.border = "3px solid";
      await new Promise(requestAnimationFrame);
      return [5, 5.5, 7].map((spacing) => {
        group.spacing.value = spacing;
        return [last.getBoundingClientRect().y - root.getBoundingClientRect().y, last.style.transform !== ""];
      });
    });
    expect(seen).toEqual([
      [105, false],
      [105.5, true],
      [107, true],
    ]);
  });

  test("a parent's border moves neither its children nor its content", async () => {
    const { run } = await openDom();
    const corners = await run(async ({ RectTransform, DomContent, bindElement, app, v, FILL }) => {
      app.innerHTML = `<style>.thick { border: 9px solid !important }</style>
        <div style="border: 3px solid"><p>Words</p><span><b></b></span></div>`;
      const [outer, words, inner] = app.querySelectorAll("div, p, b");
      words.remove();
      const parent = new RectTransform({ components: [new DomContent({ element: words })] });
      await new Promise(requestAnimationFrame);
      bindElement(parent, outer);
      outer.append(words);
      bindElement(new RectTransform({ parent, ...FILL }), inner);
      const offset = (element) =>
        ["x", "y"].map((axis) => element.getBoundingClientRect()[axis] - outer.getBoundingClientRect()[axis]);
      const corners = [];
      for (const edit of [
        () => {},
        () => (outer.style.borderTopWidth = "5px"),
        () => (outer.className = "thick"),
        () => (parent.sizeDelta.value = v(-50, -50)),
      ]) {
        edit();
        for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
        corners.push([...offset(inner), ...offset(words)]);
      }
      return corners;
    });
    expect(corners).toEqual(Array(4).fill([0, 0, 0, 0]));
  });

  test("refuses what is no element, and an element that is bound already", async () => {
    const { run } = await openDom();
    const codes = await run(({ RectTransform, bindElement, app }) =>
      [null, app, app].map((element) => {
        try {
          return typeof bindElement(new RectTransform(), element);
        } catch (error) {
          return error.code;
        }
      }),
    );
    expect(codes).toEqual(["invalid-value", "function", "element-in-use"]);
  });
});

test("a root follows its container's size, pixel ratio and safe area", async () => {
  const { page, run, frames } = await openDom();
  await run(({ RectTransform, bindRoot, signal, app, state }) => {
    app.style.cssText = "margin-top: 10px; width: 100vw; height: 50vh";
    state.root = new RectTransform();
    state.screen = { pixelRatio: signal(0), insets: signal({ left: 0, right: 0, top: 0, bottom: 0 }) };
    bindRoot(state.root, app, state.screen);
  });
  const read = () =>
    run(({ state: { root, screen } }) => [root.sizeDelta.value, screen.pixelRatio.value, screen.insets.value]);
  expect(await read()).toEqual([{ x: 800, y: 300 }, 1, { left: 0, right: 0, top: 0, bottom: 0 }]);

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, left: 5, bottom: 34 } });
  const metrics = { width: 390, height: 800, deviceScaleFactor: 3, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", metrics);
  await frames();
  await expect.poll(read).toEqual([{ x: 390, y: 400 }, 3, { left: 5, right: 0, top: 37, bottom: 0 }]);
});

describe("scrolling", () => {
  async function openScrollView(options = {}) {
    const opened = await openDom({ hasTouch: true });
    await opened.run(({ RectTransform, scrollView, bindRoot, bindTree, app, state }, options) => {
      Object.assign(state, scrollView(options), { clicks: 0 });
      const root = new RectTransform({ children: [state.view] });
      document.body.style.height = "3000px";
      bindRoot(root, app);
      bindTree(root, app, (node) => {
        const element = document.createElement("div");
        if (node !== state.content) return element;
        element.innerHTML = `<input><button style="position:absolute;left:0;top:1000px;height:30px">Far</button>`;
        element.onclick = () => state.clicks++;
        return element;
      });
    }, options);
    return { ...opened, offset: () => opened.run(({ state }) => state.scroll.scrollOffset.value.y) };
  }

  test("the wheel scrolls the view, and the page only once the view is at its end", async () => {
    const { page, offset, frames } = await openScrollView();
    await page.mouse.move(100, 100);
    await page.mouse.wheel(0, 120);
    await expect.poll(offset).toBe(120);
    await page.mouse.wheel(0, 5000);
    await expect.poll(offset).toBe(1700);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await frames();
    await page.mouse.wheel(0, 50);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  });

  test("a scrolling element inside keeps the wheel", async () => {
    const { page, run, offset } = await openScrollView();
    await run(({ app }) => {
      app.querySelector("input").outerHTML = `<textarea rows="5">${"line\n".repeat(50)}</textarea>`;
    });
    await page.mouse.move(20, 20);
    await page.mouse.wheel(0, 60);
    await expect.poll(() => run(({ app }) => app.querySelector("textarea").scrollTop)).toBe(60);
    expect(await offset()).toBe(0);
  });

  test("of nested views, a drag goes to the one that scrolls that way", async () => {
    const opened = await openScrollView({ inertia: false });
    await opened.run(({ RectTransform, ScrollRect, state, TOP, v }) => {
      state.inner = new ScrollRect({ vertical: false, inertia: false });
      const strip = new RectTransform({ anchorMin: v(0, 0), anchorMax: v(0, 1), pivot: v(0, 1), sizeDelta: v(900, 0) });
      new RectTransform({
        ...TOP,
        sizeDelta: v(0, 280),
        components: [state.inner],
        children: [strip],
        parent: state.content,
      });
    });
    await swipe(opened, { x: 300, y: 200 }, { x: 200, y: 190 });
    await swipe(opened, { x: 300, y: 200 }, { x: 290, y: 120 });
    expect([await opened.run(({ state }) => state.inner.scrollOffset.value.x), await opened.offset()]).toEqual([
      100, 80,
    ]);
  });

  test("a finger drags the content, and a tap still clicks", async () => {
    const opened = await openScrollView({ inertia: false });
    await swipe(opened, { x: 100, y: 250 }, { x: 100, y: 100 });
    expect(await opened.offset()).toBe(150);
    // Chromium takes a tap that closely follows a swipe as one that stops a fling, and sends no click.
    await opened.page.waitForTimeout(1500);
    await opened.page.touchscreen.tap(100, 100);
    await expect.poll(() => opened.run(({ state }) => [state.clicks, scrollY])).toEqual([1, 0]);
  });

  test("a flick coasts, and then rests", async () => {
    const opened = await openScrollView({ decelerationRate: 0.001 });
    // From inside the page, so that on a slow machine the finger does not rest before it lifts.
    await opened.run(async () => {
      const target = document.elementFromPoint(100, 250);
      const touch = (type, clientY) =>
        target.dispatchEvent(new PointerEvent(type, { pointerType: "touch", clientX: 100, clientY, bubbles: true }));
      touch("pointerdown", 250);
      for (let y = 220; y >= 100; y -= 30) {
        touch("pointermove", y);
        await new Promise(requestAnimationFrame);
      }
      touch("pointerup", 100);
    });
    await expect.poll(() => opened.run(({ state }) => state.scroll.moving.value)).toBe(false);
    expect(await opened.offset()).toBeGreaterThan(155);
  });

  test("a mouse drags the scrollbar, not the content", async () => {
    const { page, offset } = await openScrollView();
    const drag = async (x, from, to) => {
      await page.mouse.move(x, from);
      await page.mouse.down();
      await page.mouse.move(x, to, { steps: 3 });
      await page.mouse.up();
    };
    await drag(100, 200, 100);
    expect(await offset()).toBe(0);
    await drag(390, 10, 40);
    expect(await offset()).toBeCloseTo(200);
  });

  test("keys scroll it, except while typing, and the focus is brought into view", async () => {
    const { page, offset } = await openScrollView();
    const after = async (key) => (await page.keyboard.press(key), offset());
    expect(await after("Tab")).toBe(0);
    expect(await after("ArrowDown")).toBe(40);
    expect(await after("PageDown")).toBe(302.5);
    expect(await after("End")).toBe(1700);
    expect(await after("Home")).toBe(0);
    await after("Tab");
    expect(await after("Space")).toBe(0);
    expect(await after("Tab")).toBe(730);
  });

  test("content outside the viewport is clipped", async () => {
    const { run } = await openScrollView();
    const inside = await run(({ app }) => {
      app.style.overflow = "visible";
      return [290, 310].map((y) => app.contains(document.elementFromPoint(100, y)));
    });
    expect(inside).toEqual([true, false]);
  });
});

describe("DomContent", () => {
  async function openParagraphs(count, around = (_, action) => action()) {
    const opened = await openDom();
    const layouts = await around(opened.page, () =>
      opened.run(async (kit, count) => {
        const { RectTransform, DomContent, VerticalLayoutGroup, app, state } = kit;
        state.texts = Array.from({ length: count }, () => document.createElement("p"));
        state.rows = state.texts.map((element) => {
          element.textContent = "aaaaaaaa bbbbbbbb cccccccc dddddddd";
          return new RectTransform({ components: [new DomContent({ element })] });
        });
        const list = new RectTransform({
          ...kit.TOP,
          sizeDelta: kit.v(0, 0),
          components: [new VerticalLayoutGroup(), new kit.ContentSizeFitter({ verticalFit: "preferredSize" })],
          children: state.rows,
        });
        const root = new RectTransform({ children: [list] });
        kit.bindRoot(root, app);
        kit.bindTree(root, app, (node) => {
          const element = document.createElement("div");
          element.append(node.getComponent(DomContent)?.element.value ?? "");
          return element;
        });
      }, count),
    );
    const heights = () => opened.run(({ state }) => [...new Set(state.rows.map((row) => row.height.value))]);
    return { ...opened, layouts, heights };
  }

  test("500 paragraphs wrap to their width in a few layouts, with no ResizeObserver loop", async () => {
    const { page, run, frames, layouts, heights } = await openParagraphs(500, countLayouts);
    expect(layouts).toBeLessThanOrEqual(5);
    expect(await heights()).toEqual([20]);
    await frames();
    const resize = async () => {
      await run(({ app }) => void (app.style.width = "200px"));
      await frames(3);
    };
    expect(await countLayouts(page, resize)).toBeLessThanOrEqual(4);
    expect(await heights()).toEqual([40]);
    expect(await countLayouts(page, () => frames(3))).toBe(0);
  });

  test("follows new text, and styles from outside", async () => {
    const { run, frames, heights } = await openParagraphs(2);
    const width = await run(({ state, flushMeasurements, getPreferredSize }) => {
      state.texts[0].textContent = "word ".repeat(20);
      flushMeasurements();
      return getPreferredSize(state.rows[0], "horizontal");
    });
    expect(width).toBeGreaterThan(900);
    expect(await heights()).toEqual([60, 20]);
    await frames();
    await run(() => void (document.body.style.font = "32px/40px monospace"));
    await frames(3);
    expect(await heights()).toEqual([200, 80]);
  });

  test("is measured once a hidden container is shown", async () => {
    const { run, frames, heights } = await openParagraphs(1);
    await run(({ app, state }) => {
      app.style.display = "none";
      state.texts[0].textContent = "word ".repeat(20);
    });
    await frames(3);
    await run(({ app }) => void (app.style.display = ""));
    await frames(3);
    expect(await heights()).toEqual([60]);
  });
});

test("mounting and unmounting 1,000 times leaves no subscription and no element", async () => {
  const opened = await openDom();
  await opened.page.requestGC();
  const result = await opened.run((kit) => {
    const { RectTransform, app, state } = kit;
    const { view, content } = kit.scrollView();
    const root = (state.root = new RectTransform({ children: [view] }));
    const estimatedHeight = kit.watchedSignal(0);
    const insets = kit.signal({ left: 0, right: 0, top: 0, bottom: 0 });
    const elements = document.querySelectorAll("*").length;
    const create = () => kit.remember(document.createElement("div"));
    for (let i = 0; i < 1000; i++) {
      const stops = [kit.bindRoot(root, app, { insets }), kit.bindTree(root, app, create)];
      const measured = content.addComponent(new kit.DomContent({ element: create(), estimatedHeight }));
      kit.flushMeasurements();
      content.removeComponent(measured);
      for (const stop of stops) stop();
    }
    return { subscribed: estimatedHeight.subscribed, extra: document.querySelectorAll("*").length - elements };
  });
  expect(result).toEqual({ subscribed: false, extra: 0 });
  await expectCollected(opened, 6000);
});

test.each(["content-box", "border-box"])("a root follows padding and a border that are added to a %s", async (box) => {
  const { run, frames } = await openDom();
  await run(({ RectTransform, bindRoot, app, state }, box) => {
    app.style.boxSizing = box;
    bindRoot((state.root = new RectTransform()), app);
  }, box);
  for (const css of ["padding: 20px", "border: 5px solid"]) {
    await frames();
    await run(({ app }, css) => void (app.style.cssText += css), css);
    await frames();
    expect(await run(({ state, app }) => state.root.width.value - app.clientWidth)).toBe(0);
  }
});

test.each([
  ["an image under a reset", `<img style="max-width: 100%; max-height: 100%">`, [200, 100]],
  ["an image with a limit of its own", `<img style="max-width: min(100%, 150px)">`, [150, 75]],
  ["a wrapped image", `<div><img style="display: block; max-width: 100%"></div>`, [200, 100]],
  [
    "vertical writing",
    `<p style="writing-mode: vertical-rl">${'<i style="display:inline-block;height:50px"></i>'.repeat(3)}</p>`,
    [20, 150],
  ],
])("DomContent measures %s, and then rests", async (_, html, size) => {
  const { run, frames } = await openDom();
  await run(async ({ RectTransform, DomContent, ContentSizeFitter, bindElement, app, state }, html) => {
    app.innerHTML = html;
    const image = app.querySelector("img") ?? new Image();
    image.src = Object.assign(document.createElement("canvas"), { width: 200, height: 100 }).toDataURL();
    const fitter = new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
    state.node = new RectTransform({ components: [new DomContent({ element: app.firstChild }), fitter] });
    bindElement(state.node, app);
    await image.decode();
  }, html);
  await frames(4);
  await run(({ app, state }) => {
    state.writes = 0;
    new MutationObserver(() => state.writes++).observe(app, { attributes: true, subtree: true });
  });
  await frames(4);
  expect(await run(({ state: { node, writes } }) => [node.width.value, node.height.value, writes])).toEqual([
    ...size,
    0,
  ]);
});
