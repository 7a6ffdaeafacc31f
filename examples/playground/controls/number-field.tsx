/** @jsxImportSource preact */
import type { JSX } from "preact";
import { edit } from "../model/editor.js";
import { dragEdit } from "./drag.js";
import { Icon } from "./icon.js";
import { TextInput } from "./text-input.js";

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
      <TextInput
        isNumber
        label={label}
        disabled={lock !== undefined}
        value={format(value)}
        commit={(text) => edit(() => write(Number(text)))}
      />
      {lock && <Icon name="lock" />}
    </label>
  );
}
