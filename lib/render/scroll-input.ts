import { effect, untracked } from "@preact/signals-core";
import { isScrolling } from "../scrolling/is-scrolling.js";
import { ScrollInput, type Surroundings } from "../scrolling/scroll-input.js";
import type { ScrollRect } from "../scrolling/scroll-rect.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { onFrames } from "./frames.js";
import { startAll, type Stop } from "./stop.js";

export { ScrollInput, type Surroundings };

/** Runs `listen` while a node has an enabled `ScrollRect`, and animates that where there are animation frames. */
export function followScrolling(node: RectTransform, listen: (input: ScrollInput) => Stop): Stop {
  let current: ScrollRect | undefined;
  let stop: Stop | undefined;
  const swap = (scroll: ScrollRect | undefined): void => {
    if (scroll === current) return;
    stop?.();
    current = scroll;
    if (scroll === undefined) return;
    const input = scroll.createInput();
    stop = startAll(
      () => () => input.cancel(),
      () => listen(input),
      () => onFrames(scroll.moving, (seconds) => scroll.step(seconds)),
    );
  };
  return startAll(
    () => () => swap(undefined),
    () =>
      effect(() => {
        const scroll = node.components.value.find(isScrolling);
        untracked(() => swap(scroll));
      }),
  );
}
