import { observer, setObserver, type Work } from "../engine/observer.js";
import { transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";

/** `detail` names the field of a write, the component of a callback, or the signal that changed. */
export type WorkListener = (work: Work, node: RectTransform, detail: string | undefined) => void;

/**
 * Runs `action`, telling `listener` of each unit of the engine's work meanwhile. A "write" is announced just before it
 * is made, and the listener may read layout then. Other work is announced mid-rebuild, when it must not.
 */
export function observeWork<T>(listener: WorkListener, action: () => T): T {
  const outer = observer;
  setObserver((work, node, detail) => {
    outer?.(work, node, detail);
    listener(work, transformOf(node), detail);
  });
  try {
    return action();
  } finally {
    setObserver(outer);
  }
}
