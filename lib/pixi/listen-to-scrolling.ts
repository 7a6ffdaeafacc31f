import type { Container, FederatedPointerEvent, FederatedWheelEvent } from "pixi.js";
import type { RectTransform, ScrollInput, Stop, Vector2 } from "../index.js";
import { localToScreen } from "../index.js";

/** Wheel events that have scrolled a view. Pixi's listener is passive, so `bindRoot` cancels them. */
export const usedWheels: WeakSet<object> = /* @__PURE__ */ new WeakSet();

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
      if (!usedWheels.has(native) && input.wheel(native)) usedWheels.add(native);
    },
    pointerdown(event: FederatedPointerEvent) {
      dragged = false;
      if (event.button === 0) input.press(event.pointerId, pointOf(event));
    },
    globalpointermove(event: FederatedPointerEvent) {
      if (event.pointerId === input.pointer && input.move(event.pointerId, pointOf(event))) dragged = true;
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
  const ends = new AbortController();
  for (const type of ["pointerup", "pointercancel"] as const) {
    globalThis.addEventListener?.(type, (event) => input.release(event.pointerId), {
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
