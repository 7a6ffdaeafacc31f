import type { ReadonlySignal } from "@preact/signals-core";
import { useCallback, useContext, useSyncExternalStore } from "react";
import { LayoutError, RectTransform, type Rect } from "../index.js";
import { inCanvas, RectContext } from "./context.js";
import { serverValueOf } from "./server-values.js";

/** Any signal's value. The component renders again when that changes. */
export function useSignalValue<T>(source: ReadonlySignal<T>): T {
  const subscribe = useCallback((onChange: () => void) => source.subscribe(onChange), [source]);
  const read = useCallback(() => source.peek(), [source]);
  const nearest = useContext(RectContext);
  const readAsOnServer = (): T => {
    nearest?.recallServer();
    return serverValueOf(source);
  };
  return useSyncExternalStore(subscribe, read, readAsOnServer);
}

/** A node's `rect`, by default the nearest `<Rect>`'s. It is about the pivot, so moving the node renders nothing. */
export function useRect(node?: RectTransform): Rect {
  const nearest = useContext(RectContext);
  const target = inCanvas(node ?? nearest?.node, "useRect with no node");
  if (target instanceof RectTransform) return useSignalValue(target.rect);
  throw new LayoutError("invalid-value", "useRect needs a RectTransform. Of a ref, pass its `current`.");
}
