import { effect, signal, type ReadonlySignal } from "@preact/signals-core";
import { appearanceOf, boundsOf, isLeaving, liftedInto, startAll } from "../index.js";
import type { FollowOptions, Matrix, RectTransform, Stop } from "../index.js";
import { BorrowedStyle } from "./borrowed-style.js";
import { nodeOf } from "./claim-element.js";
import { enterTopLayer } from "./top-layer.js";

/** For an element that is elsewhere in the document, as through a portal: its parent node's element. */
export const homes: WeakMap<Element, Element> = /* @__PURE__ */ new WeakMap();

/** The outermost bound element round this one, in the same tree. */
function topOf(element: Element, node: RectTransform): [Element, RectTransform] {
  let top: [Element, RectTransform] = [element, node];
  for (let each: Element | null = element; each !== null; each = homes.get(each) ?? each.parentElement) {
    const bound = nodeOf(each);
    if (bound !== undefined && bound === top[1].parent.value) top = [each, bound];
  }
  return top;
}

/** From the space that a node is placed in to the window's. Its element's box gives the page's offset and scale. */
function pageMatrix(element: Element, node: RectTransform, options?: FollowOptions): string {
  const { width, height, matrix: m } = appearanceOf(node, options);
  const corners = [0, width].flatMap((x) =>
    [0, height].map((y) => ({ x: m.a * x + m.c * y + m.tx, y: m.b * x + m.d * y + m.ty })),
  );
  const [ours, box] = [boundsOf(corners), element.getBoundingClientRect()];
  const scale = box.width / ours.width || box.height / ours.height || 1;
  return `translate(${box.x - ours.x * scale}px,${box.y - ours.y * scale}px) scale(${scale})`;
}

export const cssMatrix = ({ a, b, c, d, tx, ty }: Matrix): string => `matrix(${a},${b},${c},${d},${tx},${ty})`;

/** Draws an element over the whole page, where `own` would put it in its parent. */
export function lift(
  node: RectTransform,
  element: HTMLElement,
  own: ReadonlySignal<{ readonly matrix: Matrix; readonly opacity: number }>,
  options?: FollowOptions,
): Stop {
  const style = new BorrowedStyle(element, { position: "fixed", left: "0", top: "0" });
  const pageMoves = signal(0);
  let outer = { css: "", opacity: 1 };
  const place = (): void => {
    void pageMoves.value;
    if (!isLeaving(node)) {
      const [topElement, top] = topOf(element, node);
      const { matrix, opacity } = liftedInto(top, node, undefined, options);
      // The top layer escapes an ancestor's transform, but not its `zoom`.
      const page = `scale(${1 / (element.currentCSSZoom || 1)}) ${pageMatrix(topElement, top, options)}`;
      outer = { css: `${page} ${cssMatrix(matrix)}`, opacity };
    }
    const opacity = outer.opacity * own.value.opacity;
    style.set("transform", `${outer.css} ${cssMatrix(own.value.matrix)}`);
    style.set("opacity", opacity < 1 ? `${opacity}` : null);
    style.set("visibility", outer.opacity === 0 ? "hidden" : null);
  };
  return startAll(
    () => () => style.restore(),
    () => enterTopLayer(node, element, () => void (pageMoves.value = pageMoves.peek() + 1)),
    () => effect(place),
  );
}
