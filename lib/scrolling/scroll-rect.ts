import { batch, computed, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { Component, type ComponentOptions } from "../transform/component.js";
import { defineComponent, type OptionInputs } from "../transform/define-component.js";
import { layoutEffect } from "../transform/layout-effect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { along, AXES, limit, type Axis, type Vector2 } from "../values/geometry.js";
import { check, isRecord, refusal, show } from "../values/options.js";
import { ContentKeeper, endAxisOf, isAtEnd } from "./content-keeper.js";
import { FieldDriver } from "./field-driver.js";
import { isWithin, pathTo } from "./node-paths.js";
import { markViewport } from "./rect-mask.js";
import { checkReveal, revealBy, type RevealOptions } from "./reveal.js";
import { dragFrom, type Drag } from "./scroll-drag.js";
import * as geometry from "./scroll-geometry.js";
import { byAxis, type Span, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS, scrollOptions } from "./scroll-options.js";
import { findParts, NO_PARTS, PART_NAMES, type PartName, type ScrollParts } from "./scroll-parts.js";
import { coast, trackedSpeed } from "./scroll-physics.js";
import { layOutScrollbars, placeHandles } from "./scrollbar-layout.js";
import { settle, SettledSignal, stableComputed } from "./settled-signal.js";

/** A part may be given as a node, in place of its path. The path then follows the node. */
export type ScrollRectOptions = ComponentOptions &
  OptionInputs<typeof scrollOptions> & { readonly [Name in PartName]?: RectTransform };

const ZERO: Vector2 = { x: 0, y: 0 };
const VECTOR = { kind: "vector", default: ZERO } as const;
/** Leads nowhere: the path of a part that has left the tree. */
const MISSING = "../";

function withoutParts(options: ScrollRectOptions): ScrollRectOptions {
  if (!isRecord(options as unknown)) return options;
  return Object.fromEntries(Object.entries(options).filter(([name]) => !PART_NAMES.includes(name as PartName)));
}

/** Scrolls content behind a viewport by moving its `anchoredPosition`. Time passes only in `step`. */
export class ScrollRect extends /* @__PURE__ */ defineComponent(Component, "ScrollRect", scrollOptions) {
  /** `node`, as a signal. */
  private readonly site: Signal<RectTransform | null> = signal(null);
  private readonly given: Map<PartName, RectTransform> = new Map();
  private readonly found: ReadonlySignal<ScrollParts> = stableComputed(() =>
    this.site.value === null ? NO_PARTS : findParts(this.site.value, this),
  );
  private readonly keeper: ReadonlySignal<ContentKeeper | null>;
  /** How fast the offset grows. */
  private readonly speed: Signal<Vector2> = signal(ZERO);
  private readonly hold: Signal<Drag | null> = signal(null);
  /** How far the content has been dragged since the last step. */
  private dragged: Vector2 = ZERO;
  /** Whether input has left the content past an end, from where it springs back even when pinned. */
  private readonly stretched: Signal<boolean> = signal(false);

  /** The viewport, content, bars and handles that it has found. */
  readonly parts: ReadonlySignal<ScrollParts> = this.settled(() => this.found.value);

  /** How far the viewport is from the content's top-left corner, y down. A write acts as `scrollTo`. */
  readonly scrollOffset: Signal<Vector2> = this.perAxis(
    (span) => span.offset,
    (offset) => this.scrollTo(offset),
  );

  /** How much of the content does not fit: the offset at the far end. */
  readonly maxScrollOffset: ReadonlySignal<Vector2> = this.perAxis((span) => span.hidden);

  /** Unity's: 0 at the left or bottom and 1 at the right or top, and beyond those when the content is past an end. */
  readonly normalizedPosition: Signal<Vector2> = this.perAxis(geometry.normalizedOf, (value) => {
    check(VECTOR, value, this, "normalizedPosition");
    this.jump(({ hidden, offset }, axis) => {
      const target = (axis === 0 ? value.x : 1 - value.y) * hidden;
      return Math.abs(target - offset) > geometry.SLACK ? target : offset;
    });
  });

  /** The share of its track that each bar's handle covers, from 0 to 1. */
  readonly handleSize: ReadonlySignal<Vector2> = this.perAxis(geometry.handleSizeOf);

  /** The content's velocity in units a second, y up. Write it to fling the content. */
  readonly velocity: Signal<Vector2> = this.settled(
    () => ({ x: 0 - this.speed.value.x, y: this.speed.value.y }),
    (value) => {
      check(VECTOR, value, this, "velocity");
      this.speed.value = { x: 0 - value.x, y: value.y };
    },
  );

  /** Whether `step` has anything to do, so that a frame loop can sleep. */
  readonly moving: ReadonlySignal<boolean> = this.settled(() => {
    if (!this.running || this.keeper.value === null) return false;
    const springs = (axis: Axis): boolean =>
      this.movementType.value === "elastic" && geometry.correctionOf(this.spans()[axis]) !== 0;
    const moves = (axis: Axis): boolean => this.scrolls(axis) && (along(this.speed.value, axis) !== 0 || springs(axis));
    return this.hold.value !== null || this.springing || (this.keeper.value.movable && AXES.some(moves));
  });

  constructor(options: ScrollRectOptions = {}) {
    super(withoutParts(options));
    for (const name of PART_NAMES) {
      const part: unknown = options[name];
      if (part instanceof RectTransform) this.given.set(name, part);
      else if (part !== undefined) {
        const problem = `${name} must be a RectTransform, not ${show(part)}. Give a path as ${name}Path.`;
        throw refusal(this, "invalid-value", name, problem);
      }
    }
    const pair = stableComputed(() => ({ viewport: this.found.value.viewport, content: this.found.value.content }));
    this.keeper = computed(() => {
      const { viewport, content } = pair.value;
      return viewport && content && new ContentKeeper(viewport, content, this);
    });
  }

  /** Goes to an offset, kept in range unless movement is unrestricted, and stops. An axis left out stays. */
  scrollTo(offset: Partial<Vector2>): void {
    this.checkPartial(offset, "offset");
    this.jump((span, axis) => this.inRange(span, (axis === 0 ? offset.x : offset.y) ?? span.offset));
  }

  /** The same, from where it is. Returns whether it moved. */
  scrollBy(delta: Partial<Vector2>): boolean {
    const whole = this.checkPartial(delta, "delta");
    return this.jump((span, axis) => this.inRange(span, span.offset + along(whole, axis)));
  }

  /** Goes to the bottom or, if it scrolls only sideways, to the right. */
  scrollToEnd(): void {
    this.jump((span, axis) => (axis === endAxisOf(this) ? span.hidden : span.offset));
  }

  /** Shows a node of the content. */
  scrollIntoView(target: RectTransform, options: RevealOptions = {}): void {
    checkReveal(options, this);
    untracked(() => {
      const { viewport, content } = this.parts.value;
      if (!(target instanceof RectTransform) || content === null || !isWithin(target, content)) {
        throw refusal(this, "not-in-content", "target", "scrollIntoView needs a node that lies in its content.");
      }
      const [box, frame] = [target, viewport!].map((node) => geometry.boxIn(viewport!, node));
      this.jump((span, axis) => {
        const by = revealBy(geometry.leadOf(box, frame, axis), geometry.lengthOf(box, axis), span.view, options);
        return limit(span.offset + by, 0, span.hidden);
      });
    });
  }

  /**
   * Adds to the offset without counting as scrolling: a drag, a fling and `stickToEnd` carry on. Call it after adding
   * or removing something before what is in view, to keep that still.
   */
  shiftOffset(delta: Partial<Vector2>): void {
    const whole = this.checkPartial(delta, "delta");
    this.act((keeper) => {
      keeper.shift(whole);
      this.hold.value?.shift(whole);
    });
  }

  /** Takes a wheel's deltas, y down. Returns false if nothing moved, so that an outer view can have them. */
  wheel(delta: Partial<Vector2>): boolean {
    const { x, y } = this.checkPartial(delta, "delta");
    return untracked(() => {
      if (!this.running) return false;
      // Most wheels turn only one way.
      const sideways = endAxisOf(this) === 0 && Math.abs(y) > Math.abs(x) ? y : x;
      return this.scrollBy({ x: sideways * this.scrollSensitivity.value, y: y * this.scrollSensitivity.value });
    });
  }

  /** Takes hold of the content, or of the scrollbar under the point. Points are in screen space, as `screenRect` is. */
  beginDrag(point: Vector2): void {
    check(VECTOR, point, this, "point");
    this.act(() => {
      if (!this.running) return;
      this.hold.value = dragFrom(point, this.found.value, this.spans(), this.movementType.value);
      this.speed.value = this.dragged = ZERO;
      if (!this.hold.value.throws) this.drag(point);
    });
  }

  drag(point: Vector2): void {
    check(VECTOR, point, this, "point");
    this.act((keeper) => {
      const offset = this.hold.value?.offsetAt(point, this.spans(), this.movementType.value);
      if (offset === undefined) return;
      const moved = this.go(keeper, (_, axis) => along(offset, axis));
      if (this.hold.value!.throws) this.dragged = { x: this.dragged.x + moved.x, y: this.dragged.y + moved.y };
    });
  }

  endDrag(): void {
    this.hold.value = null;
  }

  /** Lets `dt` seconds pass. Call it every frame while `moving`, which includes a drag. Returns `moving`. */
  step(dt: number): boolean {
    check({ kind: "number", default: 0, min: 0 }, dt, this, "dt");
    this.act((keeper) => {
      if (dt === 0 || !this.moving.value) return;
      const speed = this.speed.value;
      if (this.hold.value !== null) {
        const tracked = (axis: Axis): number => trackedSpeed(along(speed, axis), along(this.dragged, axis), dt);
        this.speed.value = this.inertia.value ? byAxis(tracked) : ZERO;
        this.dragged = ZERO;
        return;
      }
      const returning = this.springing && this.stickToEnd.value && this.pinned.value;
      const next = AXES.map((axis) => {
        const span = this.spans()[axis];
        // Content that grew while it sprang back to its end is still meant to be there.
        const overtaken = returning && axis === endAxisOf(this) && geometry.correctionOf(span) === 0;
        return overtaken ? { offset: span.hidden, speed: 0 } : coast(span, along(speed, axis), this.settings, dt);
      });
      this.speed.value = byAxis((axis) => (this.scrolls(axis) ? next[axis].speed : 0));
      this.go(keeper, (_, axis) => next[axis].offset);
    });
    return this.moving.peek();
  }

  protected override attached(node: RectTransform): () => void {
    this.site.value = node;
    const stops = [...this.given.keys()].map((name) => layoutEffect(node, this.pathKeeper(node, name)));
    return () => {
      for (const stop of stops) stop();
      this.site.value = this.node;
    };
  }

  protected override effect(node: RectTransform): () => void {
    const leads = computed(() => this.leads(node));
    const parts = (): ScrollParts => (leads.value ? this.found.value : NO_PARTS);
    const [bars, handles] = [new FieldDriver(this), new FieldDriver(this)];
    const stops = [
      () => (parts().viewport === null ? undefined : markViewport(parts().viewport!)),
      () => bars.run(() => layOutScrollbars(bars, node, parts(), this)),
      () => void (leads.value && this.keeper.value?.correct(this.hold.value !== null || this.springing)),
      () => handles.run(() => placeHandles(handles, parts(), () => this.spans())),
    ].map((body) => layoutEffect(node, body));
    return () => {
      for (const stop of stops) stop();
      bars.clear();
      handles.clear();
      this.hold.value = null;
      this.speed.value = ZERO;
      this.stretched.value = false;
      this.keeper.peek()?.forget();
    };
  }

  /** An effect that keeps a path leading to the node that was given for it, until someone else writes the path. */
  private pathKeeper(node: RectTransform, name: PartName): () => void {
    const option = this[`${name}Path`];
    let written = option.peek();
    return () => {
      if (option.value !== written) this.given.delete(name);
      const part = this.given.get(name);
      if (part !== undefined) option.value = written = pathTo(node, part) ?? MISSING;
    };
  }

  /** Two would fight over one content, so it belongs to the nearest above it, and then to the first. */
  private leads(node: RectTransform): boolean {
    const { content } = this.found.value;
    for (let each: RectTransform | null = content?.parent.value ?? node; each !== null; each = each.parent.value) {
      for (const other of each.components.value) {
        if (other === this) return true;
        if (other instanceof ScrollRect && other.enabled.value) {
          if (each === node || findParts(each, other).content === content) return false;
        }
      }
    }
    return false;
  }

  private get running(): boolean {
    return this.enabled.value && (this.site.value?.activeInHierarchy.value ?? false);
  }

  private get springing(): boolean {
    return this.stretched.value && this.movementType.value === "elastic";
  }

  private scrolls(axis: Axis): boolean {
    return this[DIRECTIONS[axis]].value;
  }

  private spans(): Spans {
    const { viewport, content } = this.found.value;
    return content === null ? [geometry.NO_SPAN, geometry.NO_SPAN] : geometry.spansOf(viewport!, content);
  }

  private settle(): void {
    this.site.value = this.node;
    if (this.node !== null) settle(this.node);
  }

  private settled<T>(read: () => T, write?: (value: T) => void): Signal<T> {
    return new SettledSignal(() => this.settle(), read, write);
  }

  private perAxis(read: (span: Span, axis: Axis) => number, write?: (value: Vector2) => void): Signal<Vector2> {
    return this.settled(() => {
      const spans = this.spans();
      return byAxis((axis) => read(spans[axis], axis));
    }, write);
  }

  private checkPartial(vector: Partial<Vector2>, field: string): Vector2 {
    const whole = isRecord(vector) ? { x: vector.x ?? 0, y: vector.y ?? 0 } : vector;
    check(VECTOR, whole, this, field);
    return whole as Vector2;
  }

  private inRange(span: Span, offset: number): number {
    return this.movementType.value === "unrestricted" ? offset : limit(offset, 0, span.hidden);
  }

  /** Runs one edit on the settled tree, if there is content. */
  private act<T>(action: (keeper: ContentKeeper) => T): T | undefined {
    return batch(() =>
      untracked(() => {
        this.settle();
        return this.keeper.value === null ? undefined : action(this.keeper.value);
      }),
    );
  }

  private jump(target: (span: Span, axis: Axis) => number): boolean {
    const moved = this.act((keeper) => {
      this.speed.value = ZERO;
      return this.go(keeper, target);
    });
    return moved !== undefined && Math.hypot(moved.x, moved.y) > geometry.TOLERANCE;
  }

  /** Scrolls each axis that scrolls to an offset. Returns by how much. */
  private go(keeper: ContentKeeper, target: (span: Span, axis: Axis) => number): Vector2 {
    if (!keeper.movable) {
      this.stretched.value = false;
      return ZERO;
    }
    const spans = this.spans();
    const delta = byAxis((axis) => (this.scrolls(axis) ? target(spans[axis], axis) - spans[axis].offset : 0));
    const axis = endAxisOf(this);
    const end = { ...spans[axis], offset: spans[axis].offset + along(delta, axis) };
    keeper.move(delta);
    if (this.stickToEnd.value) this.pinned.value = isAtEnd(end);
    this.stretched.value =
      this.movementType.value === "elastic" && this.scrolls(axis) && geometry.correctionOf(end) !== 0;
    return delta;
  }
}
