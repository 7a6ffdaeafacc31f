import type { Vector2 } from "rect-signals";
import { checkpoint, edit } from "../model/editor.js";
import { attempt } from "../model/notice.js";

/** Gets how far the pointer is from where it was pressed, in CSS pixels. */
export type Move = (delta: Vector2, event: PointerEvent) => void;

interface Endings {
  /** The pointer was let go without moving. */
  click?(): void;
  drop?(): void;
  /** Escape was pressed, or the browser took the pointer. By default it moves back to where it began. */
  cancel?(): void;
}

/** A press that moves less than this is a click. */
const SLOP = 3;

/** Follows a pressed pointer until it is let go. */
export function drag(press: PointerEvent, move: Move, endings: Endings = {}): void {
  if (press.button !== 0 || !press.isPrimary) return;
  press.stopPropagation();
  const { click, drop, cancel = (): void => move({ x: 0, y: 0 }, press) } = endings;
  const listening = new AbortController();
  const { signal } = listening;
  const on = (type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), { signal });

  let moved = false;
  const finish = (ending: (() => void) | undefined): void => {
    listening.abort();
    ending?.();
  };
  const abandon = (): void => finish(moved ? cancel : undefined);
  on("pointermove", (event) => {
    const delta = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
    moved ||= Math.hypot(delta.x, delta.y) >= SLOP;
    if (moved) move(delta, event);
  });
  on("pointerup", () => finish(moved ? drop : click));
  on("pointercancel", abandon);
  const onKey = (event: KeyboardEvent): void => {
    // No shortcut may change the scene under the drag.
    event.stopPropagation();
    if (event.key === "Escape") abandon();
  };
  addEventListener("keydown", onKey, { signal, capture: true });
}

/** A drag that edits the scene, as one undo step. `begin` runs at the first move, and notes where things start. */
export function dragEdit(press: PointerEvent, begin: () => Move, endings?: Endings): void {
  let move: Move | undefined;
  let takeBack: (() => void) | undefined;
  let continues = false;
  const step: Move = (delta, event) => {
    takeBack ??= checkpoint();
    move ??= attempt(begin);
    if (move === undefined) return;
    // A first move that is refused makes no step for the next to continue.
    edit(() => (move!(delta, event), (continues = true)), { continues });
  };
  drag(press, step, { ...endings, cancel: () => takeBack?.() });
}
