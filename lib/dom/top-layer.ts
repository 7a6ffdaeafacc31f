import { effect, untracked } from "@preact/signals-core";
import { sortLifted, type RectTransform, type Stop } from "../index.js";
import { BorrowedStyle } from "./borrowed-style.js";
import { windowOf } from "./window-of.js";

// A lifted element goes in the browser's top layer, as a manual popover. Nothing clips or covers it there, yet it keeps
// its place in the document: for React, for inherited styles, for events and for the Tab key.

/** What the browser's own style sheet gives a popover. */
const POPOVER_LOOK = ["color", "background-color", "overflow-x", "overflow-y"].concat(
  ["top", "right", "bottom", "left"].flatMap((side) => [`padding-${side}`, `border-${side}-style`]),
);

interface Member {
  readonly node: RectTransform;
  readonly element: HTMLElement;
  readonly place: () => void;
  restoreLook?: Stop;
}

const members = /* @__PURE__ */ new Set<Member>();
/** Those that are open, in the top layer's order, which is the order of opening. */
let opened: Member[] = [];

/** Makes it a popover that looks as it did. What the page's styles set is the same either way, and is left to them. */
function makePopover(element: HTMLElement): Stop {
  const read = (of: Element, name: string): string => windowOf(of).getComputedStyle(of).getPropertyValue(name);
  const before = POPOVER_LOOK.map((name) => read(element, name));
  const { popover, parentElement } = element;
  element.popover = "manual";
  const changed = POPOVER_LOOK.map((name) => read(element, name));
  const style = new BorrowedStyle(element, { right: "auto", bottom: "auto" });
  POPOVER_LOOK.forEach((name, i) => {
    const inherits = name === "color" && parentElement !== null && read(parentElement, name) === before[i];
    if (changed[i] !== before[i]) style.set(name, inherits ? "inherit" : before[i]);
  });
  return () => {
    element.popover = popover;
    style.restore();
  };
}

/** Opens them in order. An element closes whenever it is moved in the document. */
function refresh(): void {
  const ready = [...members].filter(({ element }) => element.isConnected && "showPopover" in element);
  const order = sortLifted(new Set(ready.map(({ node }) => node)));
  ready.sort((a, b) => order.indexOf(a.node) - order.indexOf(b.node));
  opened = opened.filter((member) => members.has(member) && member.element.matches(":popover-open"));
  const first = ready.findIndex((member, i) => member !== opened[i]);
  for (const member of first < 0 ? [] : ready.slice(first)) {
    member.restoreLook ??= makePopover(member.element);
    member.element.togglePopover(false);
    member.element.showPopover();
  }
  opened = ready;
  for (const { place } of members) place();
}

/** Keeps an element in the top layer. `place` is called whenever the page may have moved under it. */
export function enterTopLayer(node: RectTransform, element: HTMLElement, place: () => void): Stop {
  const member: Member = { node, element, place };
  const view = windowOf(element);
  const roots = new Set([view.document, element.getRootNode()]);
  const mutations = new view.MutationObserver(refresh);
  // Its own size tells when it has been displayed, or has come into a shadow tree.
  const resizes = view.ResizeObserver && new view.ResizeObserver(refresh);
  for (const each of [element, view.document.documentElement]) resizes?.observe(each);
  for (const root of roots) mutations.observe(root, { subtree: true, childList: true });
  for (const root of roots) root.addEventListener("scroll", place, true);
  view.addEventListener("resize", place);
  members.add(member);
  const stopSorting = effect(() => {
    void sortLifted([node]);
    untracked(refresh);
  });
  return () => {
    stopSorting();
    members.delete(member);
    view.removeEventListener("resize", place);
    for (const root of roots) root.removeEventListener("scroll", place, true);
    mutations.disconnect();
    resizes?.disconnect();
    member.restoreLook?.();
  };
}
