import { homes } from "../dom/lift.js";
import { DrawOrder, type RectTransform, type Stop } from "../index.js";

/** It lifts its node, and takes it out of its parent's group. */
class Portalled extends DrawOrder {
  /** @internal */
  override get ignoresLayout(): boolean {
    return true;
  }
}

/** For a rect whose element is outside its canvas: it is still placed from its parent's element, `home`. */
export function float(node: RectTransform, element: Element, home: Element): Stop {
  const mark = node.addComponent(new Portalled({ lifted: true }));
  homes.set(element, home);
  return () => {
    homes.delete(element);
    node.removeComponent(mark);
  };
}
