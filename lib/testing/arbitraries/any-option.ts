import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import type { OptionSpec, OptionSpecs } from "../../index.js";

type NumericSpec = Extract<OptionSpec, { kind: "number" | "vector" | "edges" }>;

/** Mostly whole numbers, sometimes tenths, which binary cannot hold exactly. Shrinks towards 0. */
function between(min: number, max: number): Arbitrary<number> {
  const tenths = fc.integer({ min: min * 10, max: max * 10 }).map((value) => value / 10);
  const whole = { arbitrary: fc.integer({ min, max }), weight: 4 };
  return fc.oneof({ withCrossShrink: true }, whole, tenths);
}

/** A declaration says which values are allowed. Only the name says which are likely, so the first match decides. */
function likelyNumber(name: string, spec: NumericSpec): Arbitrary<number> {
  if (/anchorM|pivot|match|normalized/i.test(name)) return fc.constantFrom(0, 1, 0.5, 0, 1, 0.25, 0.8, -0.5, 1.5);
  if (/scale|ratio$|factor/i.test(name)) return fc.constantFrom(1, 2, 0.5, 1.5, 0.3, -1, -2, 0);
  if (/rotation|angle/i.test(name)) return fc.oneof(fc.constantFrom(0, 90, 180, 45), between(-360, 360));
  if (/flexible|priority/i.test(name)) return fc.constantFrom(0, 1, 2, 3, 0.5, -1);
  if (/position|offset/i.test(name)) return between(-100, 100);
  if (spec.integer) return fc.integer({ min: 0, max: 5 });
  if (/spacing/i.test(name) || spec.kind === "edges") return between(-5, 30);
  const usual = Math.max(0, ...(typeof spec.default === "number" ? [spec.default] : Object.values(spec.default)));
  return usual > 0 && usual < 100 ? between(0, Math.ceil(3 * usual)) : between(-20, Math.max(300, Math.ceil(usual)));
}

function anyNumber(name: string, spec: NumericSpec, fallback: number): Arbitrary<number> {
  const { min = -Infinity, max = Infinity, above = -Infinity, integer = false } = spec;
  const bounded = Number.isFinite(max - min) && Math.ceil(min) < Math.floor(max) - 1;
  const numbers = bounded ? between(Math.ceil(min), Math.floor(max)) : likelyNumber(name, spec);
  return numbers.map((number) => {
    const value = integer ? Math.round(number) + 0 : number;
    return value >= min && value <= max && value > above ? value : fallback;
  });
}

function anyString(name: string): Arbitrary<string> {
  if (!/text/i.test(name)) return fc.constantFrom("", "A", "B", "Row", "A/B", "名前");
  const words = fc.constantFrom("a", "Play", "Settings", "Lautstärkeregelung", "設定を開く", "\n");
  return fc.array(words, { maxLength: 8 }).map((list) => list.join(" "));
}

/** Valid values of one option. A `custom` option has only its default. */
export function anyOption(name: string, spec: OptionSpec): Arbitrary<unknown> {
  switch (spec.kind) {
    case "boolean":
      return fc.constantFrom(spec.default, !spec.default);
    case "string":
      return anyString(name);
    case "enum":
      return fc.constantFrom(...spec.values);
    case "number":
      return anyNumber(name, spec, spec.default);
    case "custom":
      return fc.constant(spec.default);
    case "data":
      return fc.constantFrom(spec.default, ...spec.examples);
    default: {
      const parts = Object.entries(spec.default).map(([key, fallback]) => [key, anyNumber(name, spec, fallback)]);
      return plainRecord(Object.fromEntries(parts));
    }
  }
}

/** `fc.record`, with ordinary objects, which print as literals. */
export function plainRecord<T>(model: { [K in keyof T]: Arbitrary<T[K]> }): Arbitrary<T> {
  return fc.record(model, { noNullPrototype: true }) as Arbitrary<T>;
}

/** The options that JSON can hold. */
export function plainOptions(specs: OptionSpecs): [name: string, spec: OptionSpec][] {
  return Object.entries(specs).filter(([, spec]) => spec.kind !== "custom");
}

/** Out of 12, how often an option is given. Modes are what make a component do anything; switches turn it off. */
function frequencyOf(name: string, spec: OptionSpec): number {
  if (["enabled", "active", "ignoreLayout"].includes(name)) return 2;
  return spec.kind === "enum" || name === "text" ? 10 : spec.kind === "boolean" ? 8 : 4;
}

/** Some of the options, each with a valid value. Shrinks by leaving options out. */
export function anyOptions(specs: OptionSpecs): Arbitrary<Record<string, unknown>> {
  const entries = plainOptions(specs).map(([name, spec]) => {
    const weight = frequencyOf(name, spec);
    return fc.oneof(
      { withCrossShrink: true },
      { arbitrary: fc.constant(null), weight: 12 - weight },
      { arbitrary: anyOption(name, spec).map((value) => [name, value] as const), weight },
    );
  });
  return fc.tuple(...entries).map((given) => Object.fromEntries(given.filter((entry) => entry !== null)));
}
