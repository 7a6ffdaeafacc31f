import { untracked } from "@preact/signals-core";
import { SLACK } from "./scroll-geometry.js";
import { isScrolling } from "./is-scrolling.js";
import type { ScrollRect } from "./scroll-rect.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { containsScreenPoint } from "../transform/utility.js";
import { along, type Axis, type Vector2 } from "../values/geometry.js";
import { axisOf, decide, handOver, mainWay, type Press, type Surroundings } from "./scroll-press.js";

export type { Surroundings };

/** How far a pointer moves, in screen units, before a press becomes a drag. */
const SLOP = 6;
/** An arrow key's step and a wheel's line, in the viewport's units. */
const LINE = 40;
/** Paging keeps a little of the old page in view. */
const PAGE = 0.875;

const ALONE: Surroundings = { inside: () => false, outside: () => false, scrollsOutside: () => false };

function overflows(scroll: ScrollRect, axis: Axis): boolean {
  const scrolls = (axis === 0 ? scroll.horizontal : scroll.vertical).value;
  return scrolls && (along(scroll.maxScrollOffset.value, axis) > SLACK || scroll.movementType.value === "unrestricted");
}

/** Whether a view further up the tree scrolls on an axis. */
function isEnclosed(node: RectTransform, axis: Axis): boolean {
  for (let each = node.parent.peek(); each !== null; each = each.parent.peek()) {
    if (each.components.peek().some((other) => isScrolling(other) && overflows(other, axis))) return true;
  }
  return false;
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

  /** Whether it has hold of the pointer that is down on it. */
  get dragging(): boolean {
    return this.current?.holder === this;
  }

  /** Whether the pointer that is down on it has been left to the surroundings. */
  get yielded(): boolean {
    return this.current?.decided === true && this.current.holder === null;
  }

  /** Whether it scrolls on an axis, and has something to scroll to. Effects can follow it. */
  overflows(axis: Axis): boolean {
    return overflows(this.scroll, axis);
  }

  /** Whether its offset can change that way along one axis. Effects can follow it. */
  canScroll(way: Vector2): boolean {
    const { scrollOffset, maxScrollOffset, movementType } = this.scroll;
    const axis = axisOf(way);
    if (!this.overflows(axis)) return false;
    const offset = along(scrollOffset.value, axis);
    const room = along(way, axis) > 0 ? along(maxScrollOffset.value, axis) - offset : offset;
    return room > SLACK || movementType.value === "unrestricted";
  }

  /** Call on every view under the pointer, innermost first. A scrollbar, or content that is moving, is held at once. */
  press(pointer: number, point: Vector2, surroundings: Surroundings = ALONE): void {
    if (this.pointer !== null && this.pointer !== pointer) return;
    if (this.pointer !== null) this.release(pointer);
    const press = presses.get(pointer) ?? { start: point, views: new Map(), holder: null, decided: false };
    presses.set(pointer, press);
    press.views.set(this, surroundings);
    this.pointer = pointer;
    if (press.decided) return;
    press.decided = this.onScrollbar(point);
    if (press.decided || (press.holder === null && this.scroll.moving.peek())) handOver(press, this);
  }

  /** Returns whether this view has the drag: it goes to the innermost that can move the way the pointer set off. */
  move(pointer: number, point: Vector2): boolean {
    const press = pointer === this.pointer ? this.current : undefined;
    if (press === undefined) return false;
    if (!press.decided && Math.hypot(point.x - press.start.x, point.y - press.start.y) >= SLOP) {
      untracked(() => decide(press, point));
    }
    if (press.holder === this) this.scroll.drag(point);
    return press.holder === this;
  }

  /** Returns whether this view had the drag, in which case the press was no click. */
  release(pointer: number): boolean {
    if (pointer !== this.pointer) return false;
    const press = this.current!;
    this.pointer = null;
    press.views.delete(this);
    if (press.views.size === 0) presses.delete(pointer);
    if (press.holder === this) this.scroll.endDrag();
    return press.holder === this;
  }

  /** Returns whether it scrolled. If not, leave the event to what is outside. */
  wheel(
    event: Pick<WheelEvent, "deltaX" | "deltaY" | "deltaMode" | "ctrlKey" | "shiftKey">,
    surroundings: Surroundings = ALONE,
  ): boolean {
    const { scroll } = this;
    const { viewport } = scroll.parts.peek();
    // With Ctrl it is a zoom, as is a pinch on a trackpad.
    if (viewport === null || event.ctrlKey) return false;
    const [x, y] = event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    const way = mainWay({ x, y });
    if (surroundings.inside(way)) return false;
    const [axis, sense] = [axisOf(way), scroll.scrollSensitivity.peek()];
    // Neither a trackpad's drift nor a plain wheel is a carousel's to take from the view or page that it lies in.
    const isOthers = (): boolean =>
      !this.canScroll({ x: way.x * sense, y: way.y * sense }) &&
      (isEnclosed(scroll.node!, axis) || surroundings.scrollsOutside(axis));
    if (untracked(isOthers)) return false;
    const { a, b } = viewport.worldMatrix.peek();
    const page = (scroll.vertical.peek() && axis === 1 ? viewport.height : viewport.width).peek() * PAGE;
    const unit = [1 / (Math.hypot(a, b) || 1), LINE, page][event.deltaMode];
    return scroll.wheel({ x: x * unit, y: y * unit });
  }

  /** Takes the arrows, Page Up and Down, Space, Home and End. Returns whether it scrolled. */
  key(
    event: Pick<KeyboardEvent, "key" | "shiftKey" | "altKey" | "metaKey">,
    surroundings: Surroundings = ALONE,
  ): boolean {
    const { scroll } = this;
    const { viewport } = scroll.parts.peek();
    if (viewport === null || event.altKey || event.metaKey || !scroll.enabled.peek()) return false;
    const axis = scroll.vertical.peek() ? "y" : "x";
    const mirrored = axis === "x" && scroll.mirrored.peek();
    const page = (axis === "y" ? viewport.height : viewport.width).peek() * (mirrored ? -PAGE : PAGE);
    const offset = scroll.scrollOffset.peek()[axis];
    const [back, on] = [-offset, scroll.maxScrollOffset.peek()[axis] - offset];
    const deltas: Record<string, Partial<Vector2> | undefined> = {
      ArrowLeft: { x: -LINE },
      ArrowRight: { x: LINE },
      ArrowUp: { y: -LINE },
      ArrowDown: { y: LINE },
      PageUp: { [axis]: -page },
      PageDown: { [axis]: page },
      " ": { [axis]: event.shiftKey ? -page : page },
      Home: { [axis]: mirrored ? on : back },
      End: { [axis]: mirrored ? back : on },
    };
    const delta = deltas[event.key];
    return delta !== undefined && !surroundings.inside({ x: 0, y: 0, ...delta }) && scroll.scrollBy(delta);
  }

  /** Lets go of any pointer. */
  cancel(): void {
    if (this.pointer !== null) this.release(this.pointer);
  }

  private get current(): Press | undefined {
    return this.pointer === null ? undefined : presses.get(this.pointer);
  }
}
