import { Signal } from "@preact/signals-core";

/** `super.value = value`, for a subclass of Signal. V8 does not optimise a store through `super`, and this it does. */
export const setBaseValue: (this: Signal<unknown>, value: unknown) => void =
  /* @__PURE__ */ Object.getOwnPropertyDescriptor(Signal.prototype, "value")!.set!;
