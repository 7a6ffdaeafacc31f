import type { Stop } from "../index.js";
import { windowOf } from "./window-of.js";

/**
 * Keeps an element at `display: none` until it is stopped. Others write `display` too, as React does for Suspense and
 * for a `style` prop. What they write meanwhile is what it is given back.
 */
export function hide(element: HTMLElement): Stop {
  const { style } = element;
  const read = (): [string, string] => [style.getPropertyValue("display"), style.getPropertyPriority("display")];
  const isOurs = (): boolean => read().join() === "none,";
  let before: [string, string];
  const take = (): void => {
    before = read();
    style.removeProperty("display");
    style.setProperty("display", "none");
  };
  take();
  const observer = new (windowOf(element).MutationObserver)(() => void (isOurs() || take()));
  observer.observe(element, { attributeFilter: ["style"] });
  return () => {
    observer.disconnect();
    if (isOurs()) style.setProperty("display", ...before);
  };
}
