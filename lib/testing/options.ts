import { LayoutError, RectTransform } from "../index.js";

export function invalid(caller: string, field: string, expected: string, value: unknown): LayoutError {
  const shown = Array.isArray(value) ? `[${value.map(describe).join(", ")}]` : describe(value);
  return new LayoutError("invalid-value", `${caller}: ${field} must be ${expected}, not ${shown}.`, { field });
}

function describe(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** A misspelt option would make a test pass without checking what its author meant. */
export function checkKeys(caller: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw invalid(caller, "options", "an object", options);
  }
  const field = Object.keys(options).find((key) => !known.includes(key));
  if (field === undefined) return;
  throw new LayoutError("unknown-option", `${caller}: unknown option "${field}". Use ${known.join(", ")}.`, { field });
}

export function checkLength(caller: string, field: string, value: unknown): void {
  if (typeof value === "number" && value >= 0 && value < Infinity) return;
  throw invalid(caller, field, "a finite number, at least 0", value);
}

export function checkNode(caller: string, field: string, value: unknown): asserts value is RectTransform {
  if (!(value instanceof RectTransform)) throw invalid(caller, field, "a RectTransform", value);
}
