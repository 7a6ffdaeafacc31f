import { computed, Signal } from "@preact/signals-core";
import type { MaybeSignal } from "../transform/component.js";

type Values<Inputs> = { [K in keyof Inputs]: Inputs[K] extends MaybeSignal<infer T> ? T : never };

/** A function of some values, which is a computed only if one of them is a signal. */
export function derive<const Inputs extends readonly unknown[], T>(
  inputs: Inputs,
  from: (...values: Values<Inputs>) => T,
): MaybeSignal<T> {
  const run = (): T =>
    from(...(inputs.map((input) => (input instanceof Signal ? input.value : input)) as Values<Inputs>));
  return inputs.some((input) => input instanceof Signal) ? computed(run) : run();
}
