import { Signal } from "@preact/signals-core";

/** `super.value = value`, for a subclass of Signal. V8 does not optimise a store through `super`, and this it does. */
export const setBaseValue: (this: Signal<unknown>, value: unknown) => void =
  /* @__PURE__ */ Object.getOwnPropertyDescriptor(Signal.prototype, "value")!.set!;

/**
 * Preact's bindings let a signal be rendered by making it pass for a virtual node, whose `constructor` is undefined.
 * A subclass must not hide that, nor have a field called `key`, `type`, `props` or `ref`.
 */
export function inheritConstructor(subclass: { readonly prototype: object }): void {
  Reflect.deleteProperty(subclass.prototype, "constructor");
}
