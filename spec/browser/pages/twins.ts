import { anchorPreset, LayoutDirection, RectTransform, ScrollRect } from "rect-signals";
import { bindRoot, bindTree } from "rect-signals/dom";
import { app, FILL } from "./kit.js";

// The same nested views, built with native overflow or with ScrollRects. Each is 400 wide, and 100 less high than the
// one round it, at whose top it lies.

export interface View {
  sideways?: boolean;
  length: number;
  /** From the left or top. */
  offset?: number;
  html?: string;
}

let readers = [];
let stops = [];

function native(views: View[], parent: HTMLElement, height: number, rightToLeft: boolean) {
  for (const { sideways, length, offset, html = "" } of views) {
    const view = parent.appendChild(document.createElement("div"));
    view.tabIndex = 0;
    const position = view.parentNode === app ? "relative" : "absolute";
    view.style.cssText = `position:${position};top:0;width:400px;height:${height}px;overflow:auto;scrollbar-width:none`;
    if (rightToLeft) view.dir = "rtl";
    parent = view.appendChild(document.createElement("div"));
    parent.style.cssText = `position:relative;${sideways ? `height:100%;width` : "height"}:${length}px`;
    parent.innerHTML = html;
    if (offset) view[sideways ? "scrollLeft" : "scrollTop"] = offset;
    readers.push(() => (sideways ? view.scrollLeft + (rightToLeft ? length - 400 : 0) : view.scrollTop));
    height -= 100;
  }
}

function ours(views: View[], height: number, rightToLeft: boolean) {
  const root = new RectTransform({ components: [new LayoutDirection({ enabled: rightToLeft })] });
  const htmlOf = new Map();
  stops.push(bindRoot(root, app));
  let parent = root;
  for (const { sideways = false, length, offset, html } of views) {
    const scroll = new ScrollRect({ horizontal: sideways, vertical: !sideways });
    const top = (y) => anchorPreset({ horizontal: "stretch", vertical: "top" }, { y });
    const view = new RectTransform({ ...(parent === root ? FILL : top(height)), components: [scroll], parent });
    const fields = sideways ? anchorPreset({ horizontal: "left", vertical: "stretch" }, { x: length }) : top(length);
    parent = new RectTransform({ ...fields, parent: view });
    htmlOf.set(parent, html);
    if (offset) scroll.scrollTo({ x: offset, y: offset });
    readers.push(() => scroll.scrollOffset.value[sideways ? "x" : "y"]);
    height -= 100;
  }
  const create = (node) => Object.assign(document.createElement("div"), { innerHTML: htmlOf.get(node) ?? "" });
  stops.push(bindTree(root, app, create));
}

export function build(isNative: boolean, views: View[], { page = 3000, rightToLeft = false } = {}) {
  for (const stop of stops.reverse()) stop();
  [stops, readers] = [[], []];
  app.replaceChildren();
  document.body.style.height = `${page}px`;
  getSelection().removeAllRanges();
  scrollTo(0, 0);
  if (isNative) native(views, app, 300, rightToLeft);
  else ours(views, 300, rightToLeft);
}

/** The page's offset and then each view's, once they have been still for some frames. */
export async function offsets() {
  const read = () => [scrollY, ...readers.map((each) => each())].map((offset) => Math.round(offset) + 0);
  for (let still = 0, last = ""; still < 8; last = String(read())) {
    await new Promise(requestAnimationFrame);
    still = String(read()) === last ? still + 1 : 0;
  }
  return read();
}

for (const mode of ["open", "closed"] as const) {
  customElements.define(
    `${mode}-field`,
    class extends HTMLElement {
      input = this.attachShadow({ mode }).appendChild(document.createElement("input"));
    },
  );
}
