import { effect, untracked } from "@preact/signals-core";
import { ScrollRect } from "../scrolling/scroll-rect.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { containsScreenPoint } from "../transform/utility.js";
import type { Vector2 } from "../values/geometry.js";
import { startAll, type Stop } from "./stop.js";

/** How far a pointer moves, in screen units, before a press becomes a drag. */
const SLOP = 6;
/** An arrow key's step and a wheel's line, in the viewport's units. */
const LINE = 40;
/** Paging keeps a little of the old page in view. */
const PAGE = 0.875;
/** In seconds. A longer gap between frames is a pause, not motion. */
const LONGEST_FRAME = 0.1;

interface Press {
  readonly start: Vector2;
  /** The views under the pointer, innermost first. */
  readonly views: ScrollInput[];
  holder: ScrollInput | null;
}

/** By pointer. Shared, so that nested views agree on which of them has a drag. */
const presses = /* @__PURE__ */ new Map<number, Press>();

/** Turns a renderer's pointer, wheel and key events into scrolling. Points are in screen space. */
export class ScrollInput {
  readonly scroll: ScrollRect;
  /** The pointer that is down on it. */
  pointer: number | null = null;

  constructor(scroll: ScrollRect) {
    this.scroll = scroll;
  }

  /** Whether a point is on one of the scrollbars. */
  onScrollbar(point: Vector2): boolean {
    const { horizontalScrollbar, verticalScrollbar } = this.scroll.parts.peek();
    return [horizontalScrollbar, verticalScrollbar].some(
      (bar) => bar !== null && bar.active.peek() && containsScreenPoint(bar, point),
    );
  }

  /** Call on every view under the pointer, innermost first. A scrollbar, or content that is moving, is held at once. */
  press(pointer: number, point: Vector2): void {
    if (this.pointer !== null && this.pointer !== pointer) return;
    if (this.pointer !== null) this.release(pointer);
    const press = presses.get(pointer) ?? { start: point, views: [], holder: null };
    presses.set(pointer, press);
    press.views.push(this);
    this.pointer = pointer;
    if (press.holder === null && (this.onScrollbar(point) || this.scroll.moving.peek())) this.hold(press, point);
  }

  /** Returns whether this view has the drag: it goes to the innermost that can scroll the way the pointer set off. */
  move(pointer: number, point: Vector2): boolean {
    const press = pointer === this.pointer ? presses.get(pointer) : undefined;
    if (press === undefined) return false;
    if (press.holder === null) {
      const [across, down] = [Math.abs(point.x - press.start.x), Math.abs(point.y - press.start.y)];
      if (Math.hypot(across, down) < SLOP) return false;
      press.views.find((view) => view.overflows(across > down))?.hold(press, press.start);
    }
    if (press.holder === this) this.scroll.drag(point);
    return press.holder === this;
  }

  /** Returns whether this view had the drag, in which case the press was no click. */
  release(pointer: number): boolean {
    if (pointer !== this.pointer) return false;
    const press = presses.get(pointer)!;
    this.pointer = null;
    press.views.splice(press.views.indexOf(this), 1);
    if (press.views.length === 0) presses.delete(pointer);
    if (press.holder === this) this.scroll.endDrag();
    return press.holder === this;
  }

  /** Returns whether it scrolled. If not, leave the event to what is outside. */
  wheel(event: Pick<WheelEvent, "deltaX" | "deltaY" | "deltaMode" | "ctrlKey" | "shiftKey">): boolean {
    const { viewport } = this.scroll.parts.peek();
    // With Ctrl it is a zoom, as is a pinch on a trackpad.
    if (viewport === null || event.ctrlKey) return false;
    const { a, b } = viewport.worldMatrix.peek();
    const unit = [1 / (Math.hypot(a, b) || 1), LINE, viewport.height.peek() * PAGE][event.deltaMode];
    const [x, y] = event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    return this.scroll.wheel({ x: x * unit, y: y * unit });
  }

  /** Takes the arrows, Page Up and Down, Space, Home and End. Returns whether it scrolled. */
  key(event: Pick<KeyboardEvent, "key" | "shiftKey" | "altKey" | "metaKey">): boolean {
    const { scroll } = this;
    const { viewport } = scroll.parts.peek();
    if (viewport === null || event.altKey || event.metaKey || !scroll.enabled.peek()) return false;
    const axis = scroll.vertical.peek() ? "y" : "x";
    const page = (axis === "y" ? viewport.height : viewport.width).peek() * PAGE;
    const offset = scroll.scrollOffset.peek()[axis];
    const deltas: Record<string, Partial<Vector2> | undefined> = {
      ArrowLeft: { x: -LINE },
      ArrowRight: { x: LINE },
      ArrowUp: { y: -LINE },
      ArrowDown: { y: LINE },
      PageUp: { [axis]: -page },
      PageDown: { [axis]: page },
      " ": { [axis]: event.shiftKey ? -page : page },
      Home: { [axis]: -offset },
      End: { [axis]: scroll.maxScrollOffset.peek()[axis] - offset },
    };
    const delta = deltas[event.key];
    return delta !== undefined && scroll.scrollBy(delta);
  }

  /** Lets go of any pointer. */
  cancel(): void {
    if (this.pointer !== null) this.release(this.pointer);
  }

  private overflows(sideways: boolean): boolean {
    const { horizontal, vertical, maxScrollOffset, movementType } = this.scroll;
    const hidden = maxScrollOffset.peek()[sideways ? "x" : "y"];
    return (sideways ? horizontal : vertical).peek() && (hidden > 0 || movementType.peek() === "unrestricted");
  }

  private hold(press: Press, point: Vector2): void {
    press.holder = this;
    this.scroll.beginDrag(point);
  }
}

/** Steps a scroll view on animation frames while it moves, and asks for none while it rests. */
function animate(scroll: ScrollRect): Stop {
  return effect(() => {
    if (!scroll.moving.value) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      const seconds = Math.max(now - last, 0) / 1000;
      last = now;
      scroll.step(Math.min(seconds, LONGEST_FRAME));
    });
    return () => cancelAnimationFrame(frame);
  });
}

/** Runs `listen` while a node has an enabled `ScrollRect`, and animates that where there are animation frames. */
export function followScrolling(node: RectTransform, listen: (input: ScrollInput) => Stop): Stop {
  let current: ScrollRect | undefined;
  let stop: Stop | undefined;
  const swap = (scroll: ScrollRect | undefined): void => {
    if (scroll === current) return;
    stop?.();
    current = scroll;
    if (scroll === undefined) return;
    const input = new ScrollInput(scroll);
    stop = startAll(
      () => () => input.cancel(),
      () => listen(input),
      () => (typeof requestAnimationFrame === "function" ? animate(scroll) : undefined),
    );
  };
  const isRunning = (part: unknown): part is ScrollRect => part instanceof ScrollRect && part.enabled.value;
  return startAll(
    () => () => swap(undefined),
    () =>
      effect(() => {
        const scroll = node.components.value.find(isRunning);
        untracked(() => swap(scroll));
      }),
  );
}
