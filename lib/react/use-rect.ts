import type { ReadonlySignal } from "@preact/signals-core";
import { useCallback, useContext, useSyncExternalStore } from "react";
import type { Rect, RectTransform } from "../index.js";
import { inCanvas, RectContext } from "./context.js";

/** Any signal's value. The component renders again when that changes. */
export function useSignalValue<T>(source: ReadonlySignal<T>): T {
  const subscribe = useCallback((onChange: () => void) => source.subscribe(onChange), [source]);
  const read = useCallback(() => source.peek(), [source]);
  return useSyncExternalStore(subscribe, read, read);
}

/** A node's `rect`, by default the nearest `<Rect>`'s. It is about the pivot, so moving the node renders nothing. */
export function useRect(node?: RectTransform): Rect {
  const nearest = useContext(RectContext);
  return useSignalValue(inCanvas(node ?? nearest?.node, "useRect with no node").rect);
}
