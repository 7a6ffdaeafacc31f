import { describe, expect, test } from "vitest";
import { useBrowser } from "./harness.js";

const open = useBrowser();
const openDom = (options?) => open("spec/browser/pages/dom.ts", options);
const openReact = () => open("spec/browser/pages/react.tsx");

describe("draw order", () => {
  test("the browser hits what hitTest does, through raising, lifting, clipping and moving", async () => {
    const { run } = await openDom();
    const { misses, lifted } = await run(async ({ RectTransform, DrawOrder, RectMask, app, v, ...kit }) => {
      let seed = 1;
      const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
      app.style.cssText += ";margin: 30px 40px; transform: scale(1.25); transform-origin: 0 0";
      const root = new RectTransform({ name: "root", components: [new kit.CanvasScaler({ scaleFactor: 2 })] });
      const nodes = [];
      for (let i = 0; i < 12; i++) {
        const place = { anchoredPosition: v(random(50) - 25, random(40) - 20), sizeDelta: v(70, 50) };
        const components = [new DrawOrder(), ...(i % 2 ? [new RectMask()] : [])];
        nodes.push(new RectTransform({ name: `n${i}`, parent: nodes[i - 4] ?? root, components, ...place }));
      }
      kit.bindRoot(root, app);
      kit.bindTree(root, app, (node) => Object.assign(document.createElement("div"), { id: node.name.value }));
      const misses = [];
      let lifted = 0;
      for (let round = 0; round < 120; round++) {
        const node = nodes[random(12)];
        const stacking = node.getComponent(DrawOrder);
        [
          () => (stacking.order.value = random(3) - 1),
          () => (stacking.lifted.value = !stacking.lifted.value),
          () => (node.anchoredPosition.value = v(random(50) - 25, random(40) - 20)),
          () => node.setSiblingIndex(random(4)),
          () => (node.active.value = random(4) > 0),
        ][random(5)]();
        await Promise.resolve();
        for (let i = 0; i < 20; i++) {
          // The middle of one of the tree's units, which are 2.5 pixels wide.
          const point = v(2 * (40 + random(120)) + 1, 2 * (30 + random(90)) + 1);
          const ours = kit.hitTest(root, kit.screenToWorld(root, point));
          const theirs = document.elementFromPoint(40 + point.x * 1.25, 30 + point.y * 1.25).id;
          lifted += kit.drawOrderOf(ours).lifted;
          if (ours.name.value !== theirs) misses.push(`${round}: ${ours.name.value}, not ${theirs}`);
        }
      }
      return { misses, lifted };
    });
    expect(misses).toEqual([]);
    expect(lifted).toBeGreaterThan(200);
  });

  test("a lifted dropdown keeps its look and the focus, and follows its view and the page", async () => {
    const { run, frames } = await openDom();
    const read = () =>
      run(({ state: { button, menu }, app }) => {
        const { color, backgroundColor, padding, borderStyle, overflow } = getComputedStyle(button.parentElement);
        const box = button.parentElement.getBoundingClientRect();
        const offset = box.y - app.getBoundingClientRect().y - menu.screenRect.value.y;
        const hit = button.parentElement.contains(document.elementFromPoint(box.x + 5, box.bottom - 5));
        const look = [color, backgroundColor, padding, borderStyle, overflow, document.activeElement === button];
        return { look, offset: Math.round(offset) + 0, hit };
      });
    await run(({ RectTransform, DrawOrder, scrollView, bindRoot, bindTree, app, state, TOP, v }) => {
      Object.assign(state, scrollView(), { stacking: new DrawOrder(), button: document.createElement("button") });
      const place = { ...TOP, anchoredPosition: v(0, -250), sizeDelta: v(0, 200) };
      state.menu = new RectTransform({ ...place, parent: state.content, components: [state.stacking] });
      const root = new RectTransform({ children: [state.view] });
      document.body.style.cssText += ";height: 3000px; color: red";
      bindRoot(root, app);
      bindTree(root, app, (node) => {
        const element = document.createElement("div");
        if (node === state.menu) element.append(state.button);
        return element;
      });
      state.button.focus();
    });
    const { look, hit } = await read();
    expect(hit).toBe(false);
    for (const step of [
      ({ state }) => void (state.stacking.lifted.value = true),
      ({ state }) => void state.scroll.scrollTo({ y: 60 }),
      () => scrollTo(0, 35),
    ]) {
      await run(step);
      await frames();
      expect(await read()).toEqual({ look, offset: 0, hit: true });
    }
    await run(({ state }) => void (state.stacking.lifted.value = false));
    expect(await read()).toEqual({ look, offset: 0, hit: false });
  });
});

describe("transitions", () => {
  test("rows glide, enter and leave by themselves, and then no frame is asked for", async () => {
    const { run } = await openDom();
    const result = await run(async ({ RectTransform, LayoutTransition, DomContent, app, TOP, v, ...kit }) => {
      const transition = new LayoutTransition({ duration: 0.6 });
      const group = new kit.VerticalLayoutGroup({ childForceExpandHeight: false });
      const list = new RectTransform({ ...TOP, sizeDelta: v(0, 200), components: [group, transition] });
      const items = kit.signal([..."ab"]);
      const create = ({ value: name }) => {
        const element = Object.assign(document.createElement("p"), { innerHTML: `${name}<br>${name}` });
        return new RectTransform({ name, components: [new DomContent({ element })] });
      };
      kit.bindChildren(list, items, { create });
      const root = new RectTransform({ children: [list] });
      kit.bindTree(root, app, (node) => {
        const element = Object.assign(document.createElement("div"), { id: node.name.value });
        element.append(node.getComponent(DomContent)?.element.value ?? "");
        return element;
      });
      kit.bindRoot(root, app);
      const frame = () => new Promise(requestAnimationFrame);
      const look = (id) => {
        const element = document.getElementById(id);
        const { y, width } = element?.firstChild.getBoundingClientRect() ?? {};
        return element && [y, width, +getComputedStyle(element).opacity, element.inert];
      };
      await frame();
      const looks = [[..."abc"].map(look)];
      items.value = [..."bc"];
      while (transition.moving.value) {
        await frame();
        looks.push([..."abc"].map(look));
      }
      await frame();
      const request = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, request(callback));
      await new Promise((done) => setTimeout(done, 100));
      return { looks, asked };
    });
    const at = (y, opacity = 1, inert = false) => [y, 400, opacity, inert];
    const within = (low, high) => expect.toSatisfy((value) => value > low && value < high);
    expect(result.looks[0]).toEqual([at(0), at(40), null]);
    expect(result.looks[3]).toEqual([at(0, within(0, 1), true), at(within(0, 40)), at(40, within(0, 1))]);
    expect(result.looks.at(-1)).toEqual([null, at(0), at(40)]);
    expect(result.asked).toBe(0);
  });

  test("a rect that React removes fades as it was, and is then gone", async () => {
    const { run } = await openReact();
    const [during, after] = await run(async ({ h, render, Column, jsx, boxOf, names, FILL, state }) => {
      const row = (id) =>
        h(jsx.Rect, { id, key: id, name: id }, h(jsx.DomContent, null, id), h(jsx.Rect, { id: `in-${id}`, ...FILL }));
      const options = { duration: 0.6, ref: (each) => void (state.transition = each ?? state.transition) };
      const show = (ids) => render(h(Column, null, h(jsx.LayoutTransition, options), [...ids].map(row)));
      const frame = () => new Promise(requestAnimationFrame);
      show("abc");
      await frame();
      show("ac");
      for (let i = 0; i < 3; i++) await frame();
      const during = [names(), boxOf("in-b"), +document.getElementById("b").style.opacity, boxOf("c").y];
      while (state.transition.moving.value) await frame();
      return [during, [document.getElementById("b"), boxOf("c").y]];
    });
    expect(during.slice(0, 2)).toMatchObject([["a", "c"], { y: 20, width: 400, height: 20 }]);
    expect([during[2] > 0 && during[2] < 1, during[3] > 20 && during[3] < 40]).toEqual([true, true]);
    expect(after).toEqual([null, 20]);
  });
});
