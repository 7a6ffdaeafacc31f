import type { Container, FederatedPointerEvent, FederatedWheelEvent } from "pixi.js";
import { ancestry, canScrollNatively, surroundingsOf } from "../dom/surroundings.js";
import type { RectTransform, ScrollInput, Stop, Surroundings, Vector2 } from "../index.js";
import { localToScreen } from "../index.js";

/** Wheel events that have scrolled a view. Pixi's listener is passive, so `bindRoot` cancels them. */
export const usedWheels: WeakSet<object> = /* @__PURE__ */ new WeakSet();

/** The canvas that an event came from, unless it was made up or there is no page. */
function canvasOf({ nativeEvent }: FederatedPointerEvent | FederatedWheelEvent): Element | undefined {
  const target = (nativeEvent as Event | undefined)?.target as Element | null | undefined;
  return target?.isConnected ? target : undefined;
}

function pageAround(canvas: Element | undefined): Surroundings | undefined {
  return canvas && surroundingsOf(canvas);
}

/** By pointer, the swipe that is moving the page. Shared, so that nested views move it once. */
const swipes = /* @__PURE__ */ new Map<number, { readonly canvas: Element; last: Vector2; scroller?: Element }>();

/** Pixi turns off the browser's own panning over its canvas, so a swipe that no view can use is passed on by hand. */
function swipePage({ pointerId, client }: FederatedPointerEvent): void {
  const swipe = swipes.get(pointerId);
  if (swipe === undefined) return;
  const way = { x: swipe.last.x - client.x, y: swipe.last.y - client.y };
  swipe.last = { x: client.x, y: client.y };
  swipe.scroller ??= ancestry(swipe.canvas).find((each) => canScrollNatively(each, way));
  swipe.scroller?.scrollBy({ left: way.x, top: way.y, behavior: "instant" });
}

/** Feeds a container's wheel and pointer events to its node's scroll view. */
export function listenToScrolling(node: RectTransform, container: Container, input: ScrollInput): Stop {
  const { eventMode, hitArea } = container;
  let dragged = false;

  /** By way of the container, so that the root's may be anywhere on the stage. */
  const pointOf = (event: FederatedPointerEvent): Vector2 => {
    const local = container.toLocal(event.global);
    const { x, y, height } = node.rect.peek();
    return localToScreen(node, { x: x + local.x, y: y + height - local.y });
  };
  const swallow = (event: FederatedPointerEvent): void => void (dragged && event.stopPropagation());
  const listeners = Object.entries({
    wheel(event: FederatedWheelEvent) {
      // Pixi's copy of the event has no modifier keys.
      const native = event.nativeEvent as WheelEvent;
      if (!usedWheels.has(native) && input.wheel(native, pageAround(canvasOf(event)))) usedWheels.add(native);
    },
    pointerdown(event: FederatedPointerEvent) {
      dragged = false;
      if (event.button !== 0) return;
      // A mouse drags no page.
      const canvas = event.pointerType === "mouse" ? undefined : canvasOf(event);
      if (canvas) swipes.set(event.pointerId, { canvas, last: { x: event.client.x, y: event.client.y } });
      input.press(event.pointerId, pointOf(event), pageAround(canvas));
    },
    globalpointermove(event: FederatedPointerEvent) {
      if (event.pointerId !== input.pointer) return;
      if (input.move(event.pointerId, pointOf(event)) || input.yielded) dragged = true;
      if (input.yielded) swipePage(event);
    },
    // A drag that ends on a button is no tap on it.
    pointertapcapture: swallow,
    clickcapture: swallow,
    tapcapture: swallow,
  });

  container.eventMode = "static";
  container.hitArea ??= { contains: (x, y) => x >= 0 && y >= 0 && x <= node.width.peek() && y <= node.height.peek() };
  for (const [type, listener] of listeners) container.on(type, listener);
  // From the window, since Pixi reports no cancelled pointer, nor the release of a row that has left the stage.
  const release = ({ pointerId }: PointerEvent): void => {
    swipes.delete(pointerId);
    input.release(pointerId);
  };
  const ends = new AbortController();
  for (const type of ["pointerup", "pointercancel"] as const) {
    globalThis.addEventListener?.(type, release, {
      signal: ends.signal,
      capture: true,
    });
  }
  return () => {
    ends.abort();
    for (const [type, listener] of listeners) container.off(type, listener);
    Object.assign(container, { eventMode, hitArea });
  };
}
