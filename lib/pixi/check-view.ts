import type { Container } from "pixi.js";
import { LayoutError, startAll, type Stop } from "../index.js";

// Pixi's classes are not imported, since Pixi does not load on every server. So views are told apart by their members.

export function checkView(view: unknown, member: string, caller: string, expected: string): void {
  const live = typeof view === "object" && view !== null && member in view && !(view as Container).destroyed;
  if (!live) throw new LayoutError("invalid-value", `${caller} needs ${expected} that has not been destroyed.`);
}

/** `startAll`, ended also by the view's destruction, after which any write to it would throw. */
export function whileAlive(view: Container, ...starts: (() => Stop | undefined)[]): Stop {
  const stop: Stop = startAll(...starts, () => {
    const end = (): void => stop();
    view.on("destroyed", end);
    return () => void view.off("destroyed", end);
  });
  return stop;
}
