import { computed, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { isolate } from "../reactive/batching.js";
import { Affects } from "../reactive/doubts.js";
import { INPUTS, settle } from "../reactive/settle.js";
import { Component, type ComponentOptions } from "../transform/component.js";
import { defineComponent, type OptionInputs } from "../transform/define-component.js";
import { partOf } from "../transform/handles.js";
import { layoutComputed, layoutEffect } from "../transform/layout-effect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { checkSwitches } from "../values/check-keys.js";
import type { Axis, Rect, Vector2 } from "../values/geometry.js";
import { check, isRecord, refusal, VECTOR } from "../values/options.js";
import { afterMoves } from "./after-moves.js";
import { childMembers } from "./child-members.js";
import { isRightToLeft } from "./direction.js";
import { FieldDriver } from "./field-driver.js";
import { GivenParts, withoutParts, type PartOptions } from "./given-parts.js";
import type { Goal } from "./glide.js";
import { Journey } from "./journey.js";
import { isWithin } from "./node-paths.js";
import { ownEffect, reserveOrder } from "./own-effect.js";
import { markViewport } from "./rect-mask.js";
import {
  checkRectReveal,
  checkReveal,
  revealingOffset,
  type RectRevealOptions,
  type RevealOptions,
  type ScrollOptions,
} from "./reveal.js";
import { dragFrom } from "./scroll-drag.js";
import * as geometry from "./scroll-geometry.js";
import { byAxis, type Span } from "./scroll-geometry.js";
import { ScrollInput } from "./scroll-input.js";
import { ScrollMotion } from "./scroll-motion.js";
import { endAxisOf, scrollOptions } from "./scroll-options.js";
import { findParts, followParts, isShown, NO_PARTS, type ScrollParts } from "./scroll-parts.js";
import { handleShare, MIN_HANDLE, placeHandles, type Bars } from "./scrollbar-handles.js";
import { layOutScrollbars } from "./scrollbar-layout.js";
import { Snapping, type SnapMembers } from "./snapping.js";

/** A part may be given as a node, in place of its path. The path then follows the node. */
export type ScrollRectOptions = ComponentOptions & OptionInputs<typeof scrollOptions> & PartOptions;

/** The options that came from a scene. */
const sceneEntries = /* @__PURE__ */ new WeakSet<object>();

/** Each ScrollRect's motion, for the list that fills it: that is read at every scroll, by an effect. */
export const motions: WeakMap<ScrollRect, ScrollMotion> = /* @__PURE__ */ new WeakMap();

/** Scrolls content behind a viewport by moving its `anchoredPosition`. Time passes only in `step`. */
export class ScrollRect extends /* @__PURE__ */ defineComponent(Component, "ScrollRect", scrollOptions) {
  /** `node`, as a signal. */
  readonly #site: Signal<RectTransform | null> = signal(null);
  readonly #given: GivenParts;
  /** Its effects start again whenever it is shown, and must still go before those of the list that fills it. */
  readonly #order: number = reserveOrder(4);
  readonly #found: ReadonlySignal<ScrollParts> = followParts(() =>
    this.#site.value === null ? NO_PARTS : findParts(this.#site.value, this),
  );
  /** The options that its scene left out, if it came from one. */
  readonly #unsaid: { minHandleSize?: boolean; followsDirection?: boolean } = {};
  readonly #mirrors: ReadonlySignal<boolean> = computed(
    () => this.horizontal.value && this.followsDirection.value && isRightToLeft(this.#site.value),
  );
  readonly #motion: ScrollMotion = new ScrollMotion(this, this.#found, this.#mirrors);
  readonly #journey: Journey = new Journey(
    this.#motion,
    this,
    computed(() => isShown(this.#found.value)),
    new Snapping(this, (position, axis, share) => {
      const { viewport, content } = this.#found.value;
      return this.snapMembers?.(position, axis) ?? childMembers(viewport!, content!, position, axis, share);
    }),
  );

  /** What `snap: "members"` snaps to, in place of the content's children. A virtual list sets it. */
  snapMembers: SnapMembers | null = null;

  /** The viewport, content, bars and handles that it has found. */
  readonly parts: ReadonlySignal<ScrollParts> = layoutComputed(this, () => this.#found.value);

  /** How far the viewport is from the content's top-left corner, y down. A write acts as `scrollTo`. */
  readonly scrollOffset: Signal<Vector2> = this.#perAxis(
    (span) => span.offset,
    (offset) => this.scrollTo(offset),
  );

  /** How much of the content does not fit: the offset at the far end. */
  readonly maxScrollOffset: ReadonlySignal<Vector2> = this.#perAxis((span) => span.hidden);

  /** Unity's: 0 at the left or bottom and 1 at the right or top, and beyond those when the content is past an end. */
  readonly normalizedPosition: Signal<Vector2> = this.#perAxis(geometry.normalizedOf, (value) => {
    check(VECTOR, value, this, "normalizedPosition");
    const shares = [value.x, 1 - value.y];
    const goal: Goal = (spans) =>
      byAxis((axis) => {
        const { hidden, offset } = spans[axis];
        return Math.abs(shares[axis] * hidden - offset) > geometry.SLACK ? shares[axis] * hidden : offset;
      });
    this.#act(() => this.#journey.place(goal));
  });

  /** The share of its track that each bar's handle covers, from 0 to 1. */
  readonly handleSize: ReadonlySignal<Vector2> = this.#perAxis((span, axis) =>
    handleShare(this.#barsOf(this.#found.value), span, axis),
  );

  /** The content's velocity in units a second, y up. Write it to fling the content. */
  readonly velocity: Signal<Vector2> = layoutComputed(
    this,
    () => ({ x: 0 - this.#motion.speed.value.x, y: this.#motion.speed.value.y }),
    (value) => {
      check(VECTOR, value, this, "velocity");
      this.#act(() => this.#journey.fling({ x: 0 - value.x, y: value.y }));
    },
  );

  /** Whether `step` has anything to do, so that a frame loop can sleep. */
  readonly moving: ReadonlySignal<boolean> = layoutComputed(
    this,
    () => this.#running && (this.#journey.gliding || this.#motion.moving),
  );

  /** What a pointer has hold of. */
  readonly held: ReadonlySignal<"content" | "handle" | null> = layoutComputed(
    this,
    () => this.#motion.hold.value?.holds ?? null,
  );

  /** Whether it is active, and has content and a size. A scroll that is asked for before then is made again then. */
  readonly shown: ReadonlySignal<boolean> = layoutComputed(this, () => isShown(this.#found.value));

  /** Whether it scrolls sideways from right to left. */
  readonly mirrored: ReadonlySignal<boolean> = layoutComputed(this, () => this.#mirrors.value);

  constructor(options: ScrollRectOptions = {}) {
    super(withoutParts(options));
    this.#given = new GivenParts(options, this);
    motions.set(this, this.#motion);
    if (sceneEntries.has(options)) {
      this.#unsaid = {
        minHandleSize: !("minHandleSize" in options),
        followsDirection: !("followsDirection" in options),
      };
    }
  }

  /** A scene that leaves out `minHandleSize` or `followsDirection` is laid out as it was saved: without them. */
  static fromScene(fields: Record<string, unknown>): object {
    sceneEntries.add(fields);
    return fields;
  }

  /** Writes out the defaults that a scene would not take for granted, where they matter. */
  toScene(): object {
    return untracked(() => {
      const { horizontalHandle, verticalHandle } = this.#found.value;
      const automatic = this.minHandleSize.value < 0 && this.#unsaid.minHandleSize !== true;
      return {
        ...(automatic && (horizontalHandle ?? verticalHandle) && { minHandleSize: MIN_HANDLE }),
        ...(this.#mirrors.value && { followsDirection: true }),
      };
    });
  }

  /**
   * Goes to an offset, kept in range unless movement is unrestricted, and stops. An axis left out stays. Give a
   * function for a target that may move before it is reached; its null gives up.
   */
  scrollTo(offset: Partial<Vector2> | (() => Partial<Vector2> | null), options: ScrollOptions = {}): void {
    checkSwitches(options, ["smooth"], this);
    const checked = (target: Partial<Vector2>): Partial<Vector2> => {
      this.#checkPartial(target, "offset");
      return { x: target.x, y: target.y };
    };
    const fixed = typeof offset === "function" ? null : checked(offset);
    this.#travel(() => {
      const target = typeof offset === "function" ? offset() : fixed;
      return target === null ? null : checked(target);
    }, options);
  }

  /** The same, from where it is or is on its way to. It ends on a snap point, if there are any. Returns whether it moves. */
  scrollBy(delta: Partial<Vector2>, options: ScrollOptions = {}): boolean {
    const whole = this.#checkPartial(delta, "delta");
    checkSwitches(options, ["smooth"], this);
    return this.#act(() => this.#journey.travelBy(whole, options.smooth === true));
  }

  /** Goes to the bottom or, if it scrolls only sideways, to the end of the line. */
  scrollToEnd(options: ScrollOptions = {}): void {
    checkSwitches(options, ["smooth"], this);
    this.#travel(
      ([across, down]) => (endAxisOf(this) === 0 ? { x: geometry.endOf(across) } : { y: down.hidden }),
      options,
    );
  }

  /** Shows a node of the content. */
  scrollIntoView(target: RectTransform, options: RevealOptions = {}): void {
    checkReveal(options, this);
    const boxOf = (viewport: RectTransform): Rect | null => {
      const { content } = this.#found.value;
      return content !== null && isWithin(target, content) ? geometry.boxIn(viewport, target) : null;
    };
    this.#act(() => {
      const { viewport } = this.#found.value;
      if (!(target instanceof RectTransform) || viewport === null || boxOf(viewport) === null) {
        throw refusal(this, "not-in-content", "target", "scrollIntoView needs a node that lies in its content.");
      }
      this.#reveal(boxOf, [options, options], options);
    });
  }

  /** The same for something that has no node, such as an element. `rect` gives its place now, in screen space. */
  scrollRectIntoView(rect: () => Rect | null, options: RectRevealOptions = {}): void {
    checkRectReveal(rect, options, this);
    const boxOf = (viewport: RectTransform): Rect | null => geometry.boxFromScreen(viewport, rect());
    this.#act(() => this.#reveal(boxOf, [{ align: options.inline }, { align: options.block }], options));
  }

  /**
   * Adds to the offset without counting as scrolling: a drag, a fling, a smooth scroll and `stickToEnd` carry on. Call
   * it after adding or removing something before what is in view, to keep that still.
   */
  shiftOffset(delta: Partial<Vector2>): void {
    const whole = this.#checkPartial(delta, "delta");
    this.#act(() => this.#journey.shift(whole));
  }

  /** @internal Made here, so that a renderer bundles `ScrollInput` only with this class. */
  createInput(): ScrollInput {
    return new ScrollInput(this);
  }

  /** Takes a wheel's deltas, y down. Returns false if nothing moved, so that an outer view can have them. */
  wheel(delta: Partial<Vector2>): boolean {
    const { x, y } = this.#checkPartial(delta, "delta");
    return this.#act(() => {
      // Most wheels turn only one way.
      const sideways = endAxisOf(this) === 0 && Math.abs(y) > Math.abs(x) ? (this.#mirrors.value ? -y : y) : x;
      const scale = this.scrollSensitivity.value;
      return this.#running && this.#journey.wheel({ x: sideways * scale, y: y * scale });
    });
  }

  /** Takes hold of the content, or of the scrollbar under the point. Points are in screen space, as `screenRect` is. */
  beginDrag(point: Vector2): void {
    check(VECTOR, point, this, "point");
    this.#act(() => {
      if (!this.#running || this.#found.value.content === null) return;
      this.#journey.stop();
      this.#motion.grab(dragFrom(point, this.#barsOf(this.#found.value), this.#motion.spans()), point);
    });
  }

  drag(point: Vector2): void {
    check(VECTOR, point, this, "point");
    this.#act(() => this.#motion.drag(point));
  }

  endDrag(): void {
    if (this.#motion.hold.peek() === null) return;
    this.#act(() => {
      this.#motion.hold.value = null;
      this.#journey.fling(this.#motion.speed.value);
    });
  }

  /** Lets `dt` seconds pass. Call it every frame while `moving`, which includes a drag. Returns `moving`. */
  step(dt: number): boolean {
    check({ kind: "number", default: 0, min: 0 }, dt, this, "dt");
    this.#act(() => {
      if (dt === 0 || !this.moving.value) return;
      if (this.#journey.gliding && this.#motion.hold.value === null) this.#journey.step(dt);
      else this.#motion.step(dt, this.settings);
    });
    return this.moving.peek();
  }

  protected override attached(node: RectTransform): () => void {
    this.#site.value = node;
    if (this.#unsaid.followsDirection && this.#mirrors.peek()) this.followsDirection.value = false;
    this.#unsaid.followsDirection = false;
    const stops = this.#given.keepPaths(node, this);
    return () => {
      for (const stop of stops) stop();
      this.#site.value = this.node;
    };
  }

  protected override effect(node: RectTransform): () => void {
    const leads = computed(() => this.#leads(node));
    const stop = layoutEffect(node, () => (leads.value ? this.#drive(node, this.#found.value) : undefined));
    return () => {
      stop();
      this.#journey.postpone();
      this.#motion.reset();
    };
  }

  /** Starts the effects that look after these parts. Each says what it writes, so that most reads need not wait for it. */
  #drive(node: RectTransform, parts: ScrollParts): () => void {
    const { viewport, content } = parts;
    const [bars, handles] = [new FieldDriver(this), new FieldDriver(this)];
    const shown = [parts.horizontalScrollbar, parts.verticalScrollbar].flatMap((bar) => bar?.active ?? []);
    const slid = [parts.horizontalHandle, parts.verticalHandle].flatMap((handle) => handle?.anchoredPosition ?? []);
    const narrowed = viewport === null || viewport === node ? [] : [viewport.sizeDelta];
    const place = [this.pinned, this.mirroredOffset];
    const slide = (): void => handles.run(() => placeHandles(handles, this.#barsOf(parts), () => this.#motion.spans()));
    const layOutBars = (): void => bars.run(() => layOutScrollbars(bars, node, parts, this));
    const order = this.#order;
    const stops = [
      viewport && markViewport(viewport),
      shown.length === 0 ? null : ownEffect(order, node, Affects.Nothing, [...shown, ...narrowed], layOutBars),
      ownEffect(order + 1, content ?? node, Affects.Position, place, () => this.#journey.correct()),
      ownEffect(order + 2, content ?? node, Affects.Position, place, () => this.#journey.follow()),
      content && afterMoves(content, () => this.#motion.mark()),
      slid.length === 0 ? null : ownEffect(order + 3, node, Affects.Nothing, slid, slide),
    ];
    return () => {
      for (const stop of stops) stop?.();
      bars.clear();
      handles.clear();
    };
  }

  /** Two would fight over one content, so it belongs to the nearest above it, and then to the first. */
  #leads(node: RectTransform): boolean {
    const { content } = this.#found.value;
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

  get #running(): boolean {
    return this.enabled.value && (this.#site.value?.activeInHierarchy.value ?? false);
  }

  #perAxis(read: (span: Span, axis: Axis) => number, write?: (value: Vector2) => void): Signal<Vector2> {
    return layoutComputed(
      this,
      () => {
        const spans = this.#motion.spans();
        return byAxis((axis) => read(spans[axis], axis));
      },
      write,
    );
  }

  #checkPartial(vector: Partial<Vector2>, field: string): Vector2 {
    // One with neither axis, such as { top } or { deltaY }, would do nothing unnoticed.
    const fits = isRecord(vector) && ("x" in vector || "y" in vector || Object.keys(vector).length === 0);
    const whole = fits ? { x: vector.x ?? 0, y: vector.y ?? 0 } : vector;
    check(VECTOR, whole, this, field);
    return whole as Vector2;
  }

  #barsOf(parts: ScrollParts): Bars {
    const given = this.minHandleSize.value;
    return { parts, options: this, minHandleSize: given >= 0 ? given : this.#unsaid.minHandleSize ? 0 : MIN_HANDLE };
  }

  /** Runs one edit on the settled tree. */
  #act<T>(action: () => T): T {
    return isolate(() => {
      const { host } = partOf(this);
      if (host !== null) settle(host, INPUTS);
      return action();
    });
  }

  #reveal(boxOf: (viewport: RectTransform) => Rect | null, axes: RevealOptions[], options: ScrollOptions): void {
    const goal: Goal = (spans) => {
      const { viewport } = this.#found.value;
      const box = viewport && boxOf(viewport);
      return box && revealingOffset(box, geometry.boxIn(viewport, viewport), spans, axes);
    };
    const nearest = (axes[endAxisOf(this)].align ?? "nearest") === "nearest";
    this.#journey.travel(nearest ? this.#journey.onToSnapPoint(goal) : goal, options.smooth === true);
  }

  #travel(goal: Goal, options: ScrollOptions = {}): void {
    this.#act(() => this.#journey.travel(goal, options.smooth === true));
  }
}
