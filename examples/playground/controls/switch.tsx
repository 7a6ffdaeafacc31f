/** @jsxImportSource preact */
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

export function Switch({
  label,
  on,
  off,
  value,
}: {
  label: string;
  on: string;
  off: string;
  value: Signal<boolean>;
}): JSX.Element {
  return (
    <div class="switch" role="group" aria-label={label}>
      {[true, false].map((side) => (
        <button aria-pressed={value.value === side} onClick={() => (value.value = side)}>
          {side ? on : off}
        </button>
      ))}
    </div>
  );
}
