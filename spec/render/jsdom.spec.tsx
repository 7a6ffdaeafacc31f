// @vitest-environment jsdom
import { batch, signal } from "@preact/signals-core";
import { act, Activity, createRef, StrictMode, useLayoutEffect, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { DrawOrder, LayoutElement, monospace, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { bindElement, bindTree } from "rect-signals/dom";
import { profile } from "rect-signals/profile";
import * as R from "rect-signals/react";
import { expect, test, vi } from "vitest";

test("every element mounts and unmounts in jsdom", async () => {
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  const errors = vi.spyOn(console, "error");
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  const page = (
    <R.Canvas snap>
      <R.SafeArea />
      <R.LayoutTransition />
      <R.Rect as="button" sizeDelta={{ x: 70, y: 30 }}>
        <R.DrawOrder lifted />
        <R.DomContent>Play</R.DomContent>
      </R.Rect>
      <R.Rect active={false}>
        <R.Text text="Hidden" measurer={monospace()} />
      </R.Rect>
      <R.ScrollView>
        <R.VirtualList items={["One", "Two"]}>{(item) => <R.DomContent>{item}</R.DomContent>}</R.VirtualList>
      </R.ScrollView>
    </R.Canvas>
  );
  await act(async () => root.render(<StrictMode>{page}</StrictMode>));
  expect([container.textContent, container.querySelector("button").style.width]).toEqual(["PlayHiddenOneTwo", "70px"]);
  await act(async () => root.unmount());
  expect([container.innerHTML, errors.mock.calls]).toEqual(["", []]);
  vi.unstubAllGlobals();
});

test("profile counts a render and a change of state", () => {
  let setHeight;
  function List() {
    const [height, set] = useState(10);
    setHeight = set;
    return (
      <R.Canvas>
        <R.VerticalLayoutGroup />
        <R.Rect>
          <R.LayoutElement preferredHeight={height} />
        </R.Rect>
      </R.Canvas>
    );
  }
  const root = createRoot(document.createElement("div"));
  expect(profile(() => root.render(<List />)).nodes).toBeGreaterThan(1);
  expect(profile(() => setHeight(20))).toMatchObject({ writes: 1, nodes: 2 });
  expect(profile(() => setHeight(20)).nodes).toBe(0);
  root.unmount();
});

test("a control's name is in its form's data, and a div has none", async () => {
  const form = document.createElement("form");
  const name = signal("nick");
  const root = createRoot(form);
  root.render(
    <R.Canvas>
      <R.Rect name="Panel">
        <R.Rect as="input" name="email" defaultValue="a" />
        <R.Rect as="textarea" name={name} defaultValue="b" />
      </R.Rect>
    </R.Canvas>,
  );
  await expect.poll(() => form.querySelector("textarea")?.style.width).toBe("100px");
  name.value = "alias";
  expect([...new FormData(form)].join()).toBe("email,a,alias,b");
  expect(form.querySelector("div[name]")).toBeNull();
  root.unmount();
});

test("a rect that is removed has no style written, and a hidden one gets its own back", () => {
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  const render = (shown) =>
    flushSync(() =>
      root.render(
        <R.Canvas>
          {shown && <R.Rect id="removed" />}
          <Activity mode={shown ? "visible" : "hidden"}>
            <R.Rect id="hidden" style={{ position: "sticky" }} />
          </Activity>
        </R.Canvas>,
      ),
    );
  render(true);
  const [removed, hidden] = container.querySelectorAll("[id]");
  const writes = new MutationObserver(() => {});
  writes.observe(removed, { attributes: true });
  expect(hidden.style.position).toBe("absolute");
  render(false);
  expect([writes.takeRecords().length, hidden.style.position, hidden.style.width]).toEqual([0, "sticky", ""]);
  root.unmount();
});

test("refs follow a change of ref, of tag and of node, and the layout stays", () => {
  const root = createRoot(document.createElement("div"));
  const [first, second, element, part] = Array.from({ length: 4 }, createRef);
  const render = (props) =>
    flushSync(() =>
      root.render(
        <R.Canvas>
          <R.Rect sizeDelta={{ x: 70, y: 30 }} {...props}>
            <R.LayoutElement ref={props.elementRef && part} minWidth={5} />
          </R.Rect>
        </R.Canvas>,
      ),
    );
  render({ ref: first });
  const node = first.current;
  render({ ref: second, elementRef: element });
  expect([first.current, second.current === node, part.current.node === node]).toEqual([null, true, true]);
  render({ ref: second, elementRef: element, as: "nav" });
  expect([second.current === node, element.current.localName, element.current.style.width]).toEqual([
    true,
    "nav",
    "70px",
  ]);
  const given = new RectTransform();
  render({ ref: second, elementRef: element, as: "nav", node: given, sizeDelta: { x: 20, y: 30 } });
  expect([second.current === given, part.current.node === given, node.parent.value]).toEqual([true, true, null]);
  expect(element.current.style.width).toBe("20px");
  root.unmount();
  expect([second.current, element.current, part.current, given.components.value]).toEqual([null, null, null, []]);
});

test("flushLayout in a layout effect leaves alone the rects that render after it", () => {
  const root = createRoot(document.createElement("div"));
  const later = createRef();
  const parents = [];
  function Reader() {
    useLayoutEffect(() => {
      R.flushLayout();
      if (later.current) parents.push(later.current.parent.value?.name.value);
    });
  }
  for (const rotation of [0, 10]) {
    const page = (
      <R.Canvas>
        <Reader />
        <R.Rect ref={later} rotation={rotation} />
      </R.Canvas>
    );
    flushSync(() => root.render(page));
  }
  expect(parents).toEqual(["Canvas"]);
  root.unmount();
});

test("elements whose making changes layout are each placed once", () => {
  const children = Array.from({ length: 50 }, () => new RectTransform());
  const root = new RectTransform({ components: [new VerticalLayoutGroup()], children });
  const container = document.createElement("div");
  const writes = new MutationObserver(() => {});
  const stop = bindTree(root, container, (node) => {
    if (node !== root) node.addComponent(new LayoutElement({ minHeight: 10 }));
    const element = document.createElement("div");
    writes.observe(element, { attributes: true });
    return element;
  });
  expect(container.firstChild.lastChild.style.top).toBe("490px");
  expect(writes.takeRecords().length).toBeLessThanOrEqual(51 * 9);
  stop();
});

test("flushLayout inside a new rect leaves each rect with its own parent, and lifts a portalled one", () => {
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  const [outer, portalled] = [createRef(), createRef()];
  function Reader() {
    useLayoutEffect(R.flushLayout);
    return (
      <>
        <R.Rect name="Read" />
        {createPortal(<R.Rect name="Portalled" ref={portalled} />, document.body)}
      </>
    );
  }
  const inside = (
    <R.Rect ref={outer}>
      <Reader />
      <R.Rect name="Later" />
    </R.Rect>
  );
  for (const child of [null, inside]) flushSync(() => root.render(<R.Canvas>{child}</R.Canvas>));
  expect(outer.current.children.value.map(({ name }) => name.value)).toEqual(["Read", "Later", "Portalled"]);
  expect(portalled.current.getComponent(DrawOrder).lifted.value).toBe(true);
  root.unmount();
});

test("a hidden rect gets its styles back in a canvas that is not in the document", () => {
  const container = document.createElement("div");
  const root = createRoot(container);
  for (const mode of ["visible", "hidden"]) {
    const page = (
      <R.Canvas>
        <Activity mode={mode}>
          <R.Rect as="nav" style={{ position: "sticky" }} />
        </Activity>
      </R.Canvas>
    );
    flushSync(() => root.render(page));
  }
  expect(container.querySelector("nav").style.position).toBe("sticky");
  root.unmount();
});

test("bindTree refuses what `create` gives before it moves it", () => {
  const root = new RectTransform({ children: [new RectTransform()] });
  const container = document.createElement("div");
  const used = document.body.appendChild(document.createElement("div"));
  const stop = bindElement(new RectTransform(), used);
  const giving = (child) => () => bindTree(root, container, (node) => (node === root ? used.cloneNode() : child));
  expect(giving(undefined)).toThrow(expect.objectContaining({ code: "invalid-value" }));
  expect(giving(used)).toThrow(expect.objectContaining({ code: "element-in-use" }));
  expect([container.innerHTML, used.parentNode]).toEqual(["", document.body]);
  stop();
  batch(() => giving(used)()());
  bindElement(new RectTransform(), used)();
});
