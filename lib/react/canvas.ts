import { signal } from "@preact/signals-core";
import { createElement, useCallback, useLayoutEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import type { ComponentPropsWithoutRef, ReactElement, Ref } from "react";
import { flushSync } from "react-dom";
import { BorrowedStyle } from "../dom/borrowed-style.js";
import { bindRoot } from "../dom/index.js";
import { addFlusher, listNodes, RectTransform, startAll } from "../index.js";
import { flushLayout, Phase } from "./commit.js";
import { ScreenContext } from "./context.js";
import { followOrder } from "./declared-rect.js";
import { useDeclaredRect } from "./rect.js";
import { keepServerValue, keepServerValues } from "./server-values.js";
import { useCommit } from "./use-commit.js";

/** Any other prop goes to the container, which CSS must give a height. */
export interface CanvasProps extends ComponentPropsWithoutRef<"div"> {
  /** A root to show, in place of a new one. */
  readonly node?: RectTransform;
  readonly ref?: Ref<RectTransform>;
  /** Puts edges on device pixels. Changing it makes every rect afresh. Default false. */
  readonly snap?: boolean;
}

const never = (): (() => void) => () => {};
const nothing = (): null => null;

/** Measuring the container would otherwise lay out every rect before it is placed, which took a fifth of mounting. */
function unseen<T>(container: HTMLElement, measure: () => T): T {
  const style = new BorrowedStyle(container.firstElementChild as HTMLElement);
  style.set("content-visibility", "hidden");
  try {
    return measure();
  } finally {
    style.restore();
  }
}

function CanvasElement({ node, ref, snap = false, children, ...attributes }: CanvasProps): ReactElement {
  const root = useMemo(() => node ?? new RectTransform({ name: "Canvas" }), [node]);
  const [screen] = useState(() => ({
    pixelRatio: signal(1),
    insets: signal({ left: 0, right: 0, top: 0, bottom: 0 }),
  }));
  // React asks for a server's value only there and while it hydrates.
  useSyncExternalStore(never, nothing, () => {
    if (typeof document === "undefined") return null;
    for (const each of listNodes(root)) keepServerValues(each.node);
    for (const each of Object.values(screen)) keepServerValue(each);
    return null;
  });
  const options = useMemo(() => (snap ? { snapTo: screen.pixelRatio } : {}), [snap]);
  const container = useRef<HTMLDivElement>(null);
  const follow = useCallback(
    () =>
      startAll(
        () => unseen(container.current!, () => bindRoot(root, container.current!, screen)),
        () => followOrder(container.current!),
      ),
    [root],
  );
  // Before any element is bound, so that each is written once.
  useCommit(follow, Phase.Edit);
  // Declared, so that it comes back when a CanvasScaler goes.
  const localScale = node ? undefined : { x: 1, y: 1 };
  const content = useDeclaredRect({ node: root, ref, localScale, children }, null, options);
  useLayoutEffect(flushLayout);
  return createElement(
    ScreenContext,
    { value: screen },
    createElement("div", { ...attributes, ref: container }, content),
  );
}

/** React renders an update later, and `profile` must count it now. */
function flushedByProfile<T>(component: T): T {
  addFlusher((edits) => {
    flushSync(edits);
    flushLayout();
  });
  return component;
}

/** The root of a layout: a container, and a node that follows its size. */
export const Canvas: (props: CanvasProps) => ReactElement = /* @__PURE__ */ flushedByProfile(CanvasElement);
