/** @jsxImportSource preact */
import type { JSX } from "preact";
import type { OptionSpec } from "rect-signals";
import type { AxisKey } from "../model/drivers.js";
import { edit } from "../model/editor.js";
import { NumberField } from "./number-field.js";
import { TextInput } from "./text-input.js";

interface OptionFieldProps {
  name: string;
  spec: OptionSpec;
  value: unknown;
  lock?(axis: AxisKey): string | undefined;
  write(value: unknown): void;
}

const PARTS = { vector: ["x", "y"], edges: ["left", "right", "top", "bottom"] };
const FRACTIONS = /^anchorM|pivot|scale|ratio$|match|rate$|elasticity/i;

/** A path is typed as it is, and other data as JSON. What JSON cannot hold, such as a measurer, cannot be typed. */
function DataField({ name, spec, value, write }: OptionFieldProps): JSX.Element {
  const isPath = typeof spec.default === "string";
  if (!isPath && !Array.isArray(spec.default)) return <span class="muted">set in code</span>;
  const commit = (text: string): void => edit(() => write(isPath ? text : JSON.parse(text)));
  const hint = "expected" in spec ? spec.expected : undefined;
  return (
    <TextInput label={name} title={hint} value={isPath ? String(value ?? "") : JSON.stringify(value)} commit={commit} />
  );
}

function Control({ name, spec, value, lock, write }: OptionFieldProps): JSX.Element {
  const commit = (next: unknown): void => edit(() => write(next));
  const step = FRACTIONS.test(name) ? 0.01 : 1;
  switch (spec.kind) {
    case "boolean":
      return (
        <input
          type="checkbox"
          aria-label={name}
          checked={value as boolean}
          onChange={(event) => commit(event.currentTarget.checked)}
        />
      );
    case "string":
      return <TextInput label={name} value={value as string} commit={commit} />;
    case "enum":
      return (
        <select aria-label={name} value={value as string} onChange={(event) => commit(event.currentTarget.value)}>
          {spec.values.map((each) => (
            <option>{each}</option>
          ))}
        </select>
      );
    case "number":
      return <NumberField label={name} tag="↔" value={value as number} step={step} lock={lock?.("x")} write={write} />;
    case "vector":
    case "edges": {
      const parts = value as Record<string, number>;
      return (
        <div class="pair">
          {PARTS[spec.kind].map((part) => (
            <NumberField
              label={`${name} ${part}`}
              tag={part[0].toUpperCase()}
              value={parts[part]}
              step={step}
              lock={lock?.(part as AxisKey)}
              write={(next) => write({ ...parts, [part]: next })}
            />
          ))}
        </div>
      );
    }
    default:
      return <DataField name={name} spec={spec} value={value} write={write} />;
  }
}

/** A row for any option, made from its declaration alone. */
export function OptionField(props: OptionFieldProps): JSX.Element {
  return (
    <div class={`field ${props.spec.kind}-field`}>
      <span>{props.name.split(/(?=[A-Z])/).map((word) => [<wbr />, word])}</span>
      <Control {...props} />
    </div>
  );
}
