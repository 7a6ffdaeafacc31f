import type { Edges, Vector2 } from "./geometry.js";
import { LayoutError } from "./layout-error.js";
import { keepVector } from "./results.js";

export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  /** An exclusive lower bound. */
  readonly above?: number;
  readonly integer?: boolean;
  /** Whether it takes `Infinity`, which scenes save as the default. */
  readonly unbounded?: boolean;
}

/**
 * What must be worked out again when an option changes: its component's answers on one axis or on both (`layout`), only
 * where its node is drawn (`position`), its node's place in its parent's group (`member`), or `nothing`. Left out, it is
 * everything, and the component's claims too.
 */
export type OptionEffect = "width" | "height" | "layout" | "position" | "member" | "nothing";

/**
 * An option, declared once as plain data. Its validation, its signal, its JSON, its arbitrary and its inspector
 * control all follow from this. An `edges` option takes one number for every part, as does a `uniform` vector.
 */
export type OptionSpec = { readonly affects?: OptionEffect } & (
  | { readonly kind: "boolean"; readonly default: boolean }
  | { readonly kind: "string"; readonly default: string }
  | { readonly kind: "enum"; readonly default: string; readonly values: readonly string[] }
  | ({ readonly kind: "number"; readonly default: number } & NumberRange)
  | ({ readonly kind: "vector"; readonly default: Vector2; readonly uniform?: boolean } & NumberRange)
  | ({ readonly kind: "edges"; readonly default: Edges } & NumberRange)
  | (Omit<CustomOptionSpec<unknown>, "kind"> & { readonly kind: "data"; readonly examples: readonly unknown[] })
  | CustomOptionSpec<unknown>
);

/** A value that JSON cannot hold, such as a function. `expected` finishes the sentence "it must be ...". */
export interface CustomOptionSpec<T> {
  readonly kind: "custom";
  readonly default: T;
  readonly expected: string;
  accepts(value: unknown): value is T;
}

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

interface KindValues {
  boolean: boolean;
  string: string;
  number: number;
  vector: Vector2;
  edges: Edges;
}

export type OptionValue<S extends OptionSpec> = S extends { readonly values: readonly (infer V)[] }
  ? V
  : S extends { accepts(value: unknown): value is infer T }
    ? T
    : KindValues[S["kind"] & keyof KindValues];

/** Any finite number, and any pair of them, for checking arguments. */
export const NUMBER: OptionSpec = { kind: "number", default: 0 };
export const VECTOR: OptionSpec = { kind: "vector", default: { x: 0, y: 0 } };

/** Whoever was handed a value. Asked for its names only when the value is refused. */
export type Subject = Describable | { readonly [STATE]: Describable };

export interface Describable {
  describe(): { readonly label: string; readonly path?: string };
}

/** Where a RectTransform or a Component keeps its state. No name in a user's subclass can collide with a symbol. */
export const STATE: unique symbol = /* @__PURE__ */ Symbol("state");

function inRange(value: unknown, range: NumberRange): value is number {
  return (
    typeof value === "number" &&
    (Number.isFinite(value) || (value === Infinity && range.unbounded === true)) &&
    (range.min === undefined || value >= range.min) &&
    (range.max === undefined || value <= range.max) &&
    (range.above === undefined || value > range.above) &&
    (range.integer !== true || Number.isInteger(value))
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function acceptsEdges(value: unknown, range: NumberRange): boolean {
  if (!isRecord(value)) return inRange(value, range);
  for (const key in value) {
    if (key !== "left" && key !== "right" && key !== "top" && key !== "bottom") return false;
    if (value[key] !== undefined && !inRange(value[key], range)) return false;
  }
  return true;
}

function accepts(spec: OptionSpec, value: unknown): boolean {
  switch (spec.kind) {
    case "number":
      return inRange(value, spec);
    case "vector":
      return isRecord(value)
        ? inRange(value.x, spec) && inRange(value.y, spec)
        : !!spec.uniform && inRange(value, spec);
    case "edges":
      return acceptsEdges(value, spec);
    case "enum":
      return spec.values.includes(value as string);
    case "custom":
    case "data":
      return !isSignalLike(value) && spec.accepts(value);
    default:
      return typeof value === spec.kind;
  }
}

function expectation(spec: OptionSpec): string {
  if ("expected" in spec) return spec.expected;
  if (spec.kind === "enum") return `one of ${spec.values.join(", ")}`;
  if (spec.kind === "boolean" || spec.kind === "string") return `a ${spec.kind}`;
  const shape = { number: "", vector: "{ x, y }, each ", edges: "{ left, right, top, bottom }, each " }[spec.kind];
  const bound = (words: string, value?: number): string => (value === undefined ? "" : `, ${words} ${value}`);
  const bounds = bound("above", spec.above) + bound("at least", spec.min) + bound("at most", spec.max);
  return `${shape}a ${spec.integer ? "whole" : "finite"} number${bounds}`;
}

/** A short, safe rendering of any value, for messages. */
export function show(value: unknown, nested: boolean = false): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (!isRecord(value)) return String(value);
  if (nested) return "an object";
  const entries = Object.keys(value).slice(0, 6);
  return `{ ${entries.map((key) => `${key}: ${show(value[key], true)}`).join(", ")} }`;
}

export function refusal(subject: Subject, code: string, field: string, problem: string): LayoutError {
  const { label, path } = (STATE in subject ? subject[STATE] : subject).describe();
  return new LayoutError(code, `${label}: ${problem}`, { path, field });
}

function isSignalLike(value: unknown): boolean {
  return isRecord(value) && value.brand === Symbol.for("preact-signals");
}

/** The error for a value that is not what was `expected`. A signal that got this far is one that cannot be followed. */
export function unsuitable(expected: string, value: unknown, subject: Subject, field: string): LayoutError {
  if (!isSignalLike(value)) {
    return refusal(subject, "invalid-value", field, `${field} must be ${expected}, not ${show(value)}.`);
  }
  const advice = "Pass signals to constructors only, and load one copy of @preact/signals-core.";
  return refusal(subject, "foreign-signal", field, `${field} got a signal that it cannot follow. ${advice}`);
}

/** Throws unless `value` suits `spec`. */
export function check(spec: OptionSpec, value: unknown, subject: Subject, field: string): void {
  if (!accepts(spec, value)) throw unsuitable(expectation(spec), value, subject, field);
}

/** A checked value as it is kept: `old` if that is equal, and otherwise a copy that the caller cannot alter. */
export function keepOption(spec: OptionSpec, value: unknown, old: unknown): unknown {
  if (spec.kind === "data") {
    const text = JSON.stringify(value);
    return text === JSON.stringify(old) ? old : deepFreeze(JSON.parse(text));
  }
  if (spec.kind !== "vector" && spec.kind !== "edges") return value;
  const all = typeof value === "number" ? value : 0;
  const { x = all, y = all, left = all, right = all, top = all, bottom = all } = value as Partial<Vector2 & Edges>;
  if (spec.kind === "vector") return keepVector(old as Vector2, x, y);
  const was = old as Edges | undefined;
  const same = was?.left === left && was.right === right && was.top === top && was.bottom === bottom;
  return same ? old : Object.freeze({ left, right, top, bottom });
}

function deepFreeze(value: unknown): unknown {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export function unknownOption(subject: Subject, key: string, known: Iterable<string>): LayoutError {
  return refusal(subject, "unknown-option", key, `unknown option ${show(key)}. Use ${[...known].join(", ")}.`);
}

export function notOptions(subject: Subject): LayoutError {
  return refusal(subject, "invalid-value", "options", "options must be an object.");
}
