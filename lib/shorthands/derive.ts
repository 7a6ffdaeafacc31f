import { computed, Signal } from "@preact/signals-core";
import type { MaybeSignal } from "../transform/component.js";

type Values<Inputs> = { [K in keyof Inputs]: Inputs[K] extends MaybeSignal<infer T> ? T : never };

const isSignal = (value: unknown): value is Signal<unknown> => value instanceof Signal;

/** A function of some values, which is a computed only if one of them is a signal. */
export function derive<const Inputs extends readonly unknown[], T>(
  inputs: Inputs,
  from: (...values: Values<Inputs>) => T,
): MaybeSignal<T> {
  if (!inputs.some(isSignal)) return from(...(inputs as Values<Inputs>));
  return computed(() => from(...(inputs.map((input) => (isSignal(input) ? input.value : input)) as Values<Inputs>)));
}
