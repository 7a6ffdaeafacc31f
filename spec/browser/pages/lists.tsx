import { createRef } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { RectTransform, ScrollRect, VirtualList } from "rect-signals";
import { bindTree } from "rect-signals/dom";
import * as jsx from "rect-signals/react";
import { app, FILL, state, v } from "./kit.js";

export * from "./kit.js";
export { flushSync, jsx };
export { createElement as h } from "react";

export const range = (count) => Array.from({ length: count }, (_, index) => index);
const SIZE = { width: 400, height: 300 };

/** Rows say "Row 7". With `every`, one in so many has a button. */
export function withDom({ count, every = 0, ...options }) {
  const horizontal = options.axis === "horizontal";
  const scroll = new ScrollRect({ horizontal, vertical: !horizontal });
  const root = new RectTransform({ name: "View", sizeDelta: v(SIZE.width, SIZE.height), components: [scroll] });
  const create = (item) => new RectTransform({ name: `${item.value}` });
  const sticky = options.sticky && ((item) => item % options.sticky === 0);
  Object.assign(state, { scroll, list: new VirtualList(scroll, { items: range(count), create, ...options, sticky }) });
  bindTree(root, app, (node) => {
    const element = document.createElement("div");
    const item = Number(node.name.value);
    if (Number.isNaN(item)) return element;
    element.innerHTML = `<span id="r${item}">Row ${item}</span>`;
    if (item % every === 0) element.innerHTML += `<button id="b${item}" style="width: 9px; height: 9px"></button>`;
    return element;
  });
}

export const reactRoot = createRoot(app.appendChild(document.createElement("div")));

export const Listed = ({ axis, scroll, ...props }) => (
  <jsx.Canvas style={SIZE}>
    <jsx.ScrollView {...FILL} axis={axis} scroll={{ ref: scroll }}>
      <jsx.VirtualList axis={axis} {...props} />
    </jsx.ScrollView>
  </jsx.Canvas>
);

export function withReact({ count, every = 0, render = undefined, ...options }) {
  const [list, scroll] = [createRef(), createRef()];
  const row = (item) => (
    <>
      <span id={`r${item}`}>Row {item}</span>
      {item % every === 0 && <button id={`b${item}`} style={{ width: 9, height: 9 }} />}
    </>
  );
  const sticky = options.sticky && ((item) => item % options.sticky === 0);
  const props = { ...options, sticky, ref: list, scroll, items: range(count), children: render ?? row };
  flushSync(() => reactRoot.render(<Listed {...props} />));
  Object.assign(state, { list: list.current, scroll: scroll.current });
}

/** A row's element's box, from the view's corner. */
export function boxOf(item) {
  const { x, y, width, height } = document.getElementById(`r${item}`).parentElement.getBoundingClientRect();
  const corner = app.getBoundingClientRect();
  return { x: x - corner.x, y: y - corner.y, width, height };
}
