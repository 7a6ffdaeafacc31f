import type { Vector2 } from "rect-signals";
import { edit } from "../model/editor.js";
import { attempt } from "../model/notice.js";

/** Gets how far the pointer is from where it was pressed, in CSS pixels. */
export type Move = (delta: Vector2, event: PointerEvent) => void;

interface Endings {
  /** The pointer was let go without moving. */
  click?(): void;
  drop?(): void;
}

/** A press that moves less than this is a click. */
const SLOP = 3;

/** Follows a pressed pointer until it is let go. */
export function drag(press: PointerEvent, move: Move, { click, drop }: Endings = {}): void {
  if (press.button !== 0 || !press.isPrimary) return;
  press.stopPropagation();
  const listening = new AbortController();
  const on = (type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), {
      signal: listening.signal,
    });

  let moved = false;
  on("pointermove", (event) => {
    const delta = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
    moved ||= Math.hypot(delta.x, delta.y) >= SLOP;
    if (moved) move(delta, event);
  });
  const finish = (): void => {
    listening.abort();
    (moved ? drop : click)?.();
  };
  on("pointerup", finish);
  on("pointercancel", finish);
}

/** A drag that edits the scene, as one undo step. `begin` runs at the first move, and notes where things start. */
export function dragEdit(press: PointerEvent, begin: () => Move, endings?: Endings): void {
  let move: Move | undefined;
  const step: Move = (delta, event) => {
    const continues = move !== undefined;
    move ??= attempt(begin);
    if (move !== undefined) edit(() => move!(delta, event), { continues });
  };
  drag(press, step, endings);
}
