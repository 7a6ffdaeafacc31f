import type { OptionSpec, OptionSpecs } from "../index.js";
import { asMap, asNumber, type Fields } from "./fields.js";

const serializedName = (option: string): string => `m_${option.charAt(0).toUpperCase()}${option.slice(1)}`;

function readOption(spec: OptionSpec, saved: unknown): unknown {
  const map = asMap(saved);
  switch (spec.kind) {
    case "boolean":
      return saved !== "0";
    case "enum":
      return spec.values[Number(saved)];
    case "number":
      return asNumber(saved, spec.default);
    case "vector":
      return { x: asNumber(map.x, spec.default.x), y: asNumber(map.y, spec.default.y) };
    case "edges":
      return Object.fromEntries(
        Object.keys(spec.default).map((edge) => [edge, asNumber(map[serializedName(edge)], 0)]),
      );
    default:
      return saved;
  }
}

function usable(spec: OptionSpec, value: unknown): boolean {
  if (spec.kind !== "number" && spec.kind !== "vector" && spec.kind !== "edges") return value !== undefined;
  const { min = -Infinity, max = Infinity, above = -Infinity } = spec;
  const numbers = spec.kind === "number" ? [value] : Object.values(asMap(value));
  return numbers.every((n) => typeof n === "number" && Number.isFinite(n) && n >= min && n <= max && n > above);
}

/** Reads each option from Unity's field of that name (`minWidth` from `m_MinWidth`). An absent field keeps its default. */
export function readOptions(specs: OptionSpecs, fields: Fields, warn: Warn): Fields {
  const options: Fields = {};
  for (const [name, spec] of Object.entries(specs)) {
    const field = serializedName(name);
    if (fields[field] === undefined || fields[field] === null) continue;
    const value = readOption(spec, fields[field]);
    if (usable(spec, value)) options[name] = value;
    else warn("unusable-value", `${field} is out of range, so its default is used.`);
  }
  return options;
}

/** Reports something about the node being converted. */
export type Warn = (code: string, message: string) => void;
