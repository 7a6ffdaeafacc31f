import { batch, computed, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { Component, type ComponentOptions } from "../transform/component.js";
import { defineComponent, type OptionInputs } from "../transform/define-component.js";
import { layoutEffect } from "../transform/layout-effect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { along, limit, type Axis, type Vector2 } from "../values/geometry.js";
import { check, isRecord, refusal, VECTOR } from "../values/options.js";
import { endAxisOf } from "./content-keeper.js";
import { FieldDriver } from "./field-driver.js";
import { GivenParts, withoutParts, type PartOptions } from "./given-parts.js";
import { isWithin } from "./node-paths.js";
import { markViewport } from "./rect-mask.js";
import { checkReveal, revealBy, type RevealOptions } from "./reveal.js";
import * as geometry from "./scroll-geometry.js";
import { byAxis, type Span } from "./scroll-geometry.js";
import { ScrollMotion, type Target } from "./scroll-motion.js";
import { scrollOptions } from "./scroll-options.js";
import { findParts, NO_PARTS, type ScrollParts } from "./scroll-parts.js";
import { placeHandles } from "./scrollbar-handles.js";
import { layOutScrollbars } from "./scrollbar-layout.js";
import { settle, SettledSignal, stableComputed } from "./settled-signal.js";

/** A part may be given as a node, in place of its path. The path then follows the node. */
export type ScrollRectOptions = ComponentOptions & OptionInputs<typeof scrollOptions> & PartOptions;

/** Scrolls content behind a viewport by moving its `anchoredPosition`. Time passes only in `step`. */
export class ScrollRect extends /* @__PURE__ */ defineComponent(Component, "ScrollRect", scrollOptions) {
  /** `node`, as a signal. */
  private readonly site: Signal<RectTransform | null> = signal(null);
  private readonly given: GivenParts;
  private readonly found: ReadonlySignal<ScrollParts> = stableComputed(() =>
    this.site.value === null ? NO_PARTS : findParts(this.site.value, this),
  );
  private readonly motion: ScrollMotion = new ScrollMotion(this, this.found);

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
    () => ({ x: 0 - this.motion.speed.value.x, y: this.motion.speed.value.y }),
    (value) => {
      check(VECTOR, value, this, "velocity");
      this.motion.speed.value = { x: 0 - value.x, y: value.y };
    },
  );

  /** Whether `step` has anything to do, so that a frame loop can sleep. */
  readonly moving: ReadonlySignal<boolean> = this.settled(() => this.running && this.motion.moving);

  constructor(options: ScrollRectOptions = {}) {
    super(withoutParts(options));
    this.given = new GivenParts(options, this);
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
    this.act(() => this.motion.shift(whole));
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
    this.act(() => this.running && this.motion.grab(point));
  }

  drag(point: Vector2): void {
    check(VECTOR, point, this, "point");
    this.act(() => this.motion.drag(point));
  }

  endDrag(): void {
    this.motion.release();
  }

  /** Lets `dt` seconds pass. Call it every frame while `moving`, which includes a drag. Returns `moving`. */
  step(dt: number): boolean {
    check({ kind: "number", default: 0, min: 0 }, dt, this, "dt");
    this.act(() => dt > 0 && this.moving.value && this.motion.step(dt, this.settings));
    return this.moving.peek();
  }

  protected override attached(node: RectTransform): () => void {
    this.site.value = node;
    const stops = this.given.keepPaths(node, this);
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
      () => void (leads.value && this.motion.correct()),
      () => handles.run(() => placeHandles(handles, parts(), () => this.motion.spans())),
    ].map((body) => layoutEffect(node, body));
    return () => {
      for (const stop of stops) stop();
      bars.clear();
      handles.clear();
      this.motion.reset();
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

  private settle(): void {
    this.site.value = this.node;
    if (this.node !== null) settle(this.node);
  }

  private settled<T>(read: () => T, write?: (value: T) => void): Signal<T> {
    return new SettledSignal(() => this.settle(), read, write);
  }

  private perAxis(read: (span: Span, axis: Axis) => number, write?: (value: Vector2) => void): Signal<Vector2> {
    return this.settled(() => {
      const spans = this.motion.spans();
      return byAxis((axis) => read(spans[axis], axis));
    }, write);
  }

  private checkPartial(vector: Partial<Vector2>, field: string): Vector2 {
    // One with neither axis, such as { top } or { deltaY }, would do nothing unnoticed.
    const fits = isRecord(vector) && ("x" in vector || "y" in vector || Object.keys(vector).length === 0);
    const whole = fits ? { x: vector.x ?? 0, y: vector.y ?? 0 } : vector;
    check(VECTOR, whole, this, field);
    return whole as Vector2;
  }

  private inRange(span: Span, offset: number): number {
    return this.movementType.value === "unrestricted" ? offset : limit(offset, 0, span.hidden);
  }

  /** Runs one edit on the settled tree, if there is content. */
  private act<T>(action: () => T): T | undefined {
    return batch(() =>
      untracked(() => {
        this.settle();
        return this.found.value.content === null ? undefined : action();
      }),
    );
  }

  private jump(target: Target): boolean {
    return this.act(() => this.motion.jump(target)) ?? false;
  }
}
