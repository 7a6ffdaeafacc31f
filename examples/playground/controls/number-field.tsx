/** @jsxImportSource preact */
import type { JSX } from "preact";
import { edit } from "../model/editor.js";
import { dragEdit } from "./drag.js";
import { Icon } from "./icon.js";

interface NumberFieldProps {
  label: string;
  /** A short form of the label to show. */
  tag?: string;
  value: number;
  /** How much a pixel of dragging on the tag is worth. */
  step?: number;
  /** The driver that locks it. */
  lock?: string;
  write(value: number): void;
}

const format = (value: number): string => String(Number(value.toFixed(3)));

export function NumberField({ label, tag = label, value, step = 1, lock, write }: NumberFieldProps): JSX.Element {
  const scrub = (press: PointerEvent): void =>
    dragEdit(
      press,
      () =>
        ({ x }) =>
          write(Number(format(value + Math.round(x) * step))),
    );
  return (
    <label class="number" title={lock && `Driven by ${lock}`}>
      <span onPointerDown={lock ? undefined : scrub}>{tag}</span>
      <input
        type="number"
        step="any"
        aria-label={label}
        disabled={lock !== undefined}
        value={format(value)}
        onChange={({ currentTarget: input }) => {
          const typed = input.valueAsNumber;
          // The next render shows what the field became, and a refused value causes none.
          input.value = format(value);
          edit(() => write(typed));
        }}
      />
      {lock && <Icon name="lock" />}
    </label>
  );
}
