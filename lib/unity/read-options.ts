import type { OptionSpec, OptionSpecs } from "../index.js";
import { asMap, asNumber, type Fields } from "./fields.js";
import { memoized } from "./memoized.js";

const serializedName = /* @__PURE__ */ memoized((option: string) => `m_${option[0].toUpperCase()}${option.slice(1)}`);

/** A number that the option refuses gives way to its default, and leaves the other parts of its field as they are. */
function readOption(spec: OptionSpec, saved: unknown, refuse: () => void): unknown {
  if (spec.kind === "boolean") return saved !== "0";
  if (spec.kind === "enum") {
    if (!(Number(saved) in spec.values)) refuse();
    return spec.values[Number(saved)] ?? spec.default;
  }
  if (spec.kind !== "number" && spec.kind !== "vector" && spec.kind !== "edges") return saved;

  const { min = -Infinity, max = Infinity, above = -Infinity, integer } = spec;
  const read = (text: unknown, fallback: number): number => {
    const value = asNumber(text, fallback);
    if ((integer ? Number.isInteger : Number.isFinite)(value) && value >= min && value <= max && value > above)
      return value;
    refuse();
    return fallback;
  };
  if (spec.kind === "number") return read(saved, spec.default);
  const parts = asMap(saved);
  if (spec.kind === "vector") return { x: read(parts.x, spec.default.x), y: read(parts.y, spec.default.y) };
  return Object.fromEntries(Object.keys(spec.default).map((edge) => [edge, read(parts[serializedName(edge)], 0)]));
}

/** Reads each option from Unity's field of that name (`minWidth` from `m_MinWidth`). An absent field keeps its default. */
export function readOptions(specs: OptionSpecs, fields: Fields, warn: Warn): Fields {
  const options: Fields = {};
  for (const name in specs) {
    const field = serializedName(name);
    if (fields[field] === undefined || fields[field] === null) continue;
    let isRefused = false;
    options[name] = readOption(specs[name], fields[field], () => (isRefused = true));
    if (isRefused) warn("unusable-value", `${field} is out of range, so its default is used.`);
  }
  return options;
}

/** Reports something about the node being converted. */
export type Warn = (code: string, message: string) => void;
