import { dirname, resolve } from "node:path";
import picomatch from "picomatch";
import type { Vector2 } from "../../index.js";
import { devices, type Device } from "../../testing/devices.js";
import { parseRules, RULE_NAMES } from "../check/parse-rules.js";
import { isPortrait, screenOfSize } from "../check/screens.js";
import { messageOf } from "../command.js";
import { parseSize } from "../parse-sizes.js";
import { pathFrom } from "./project.js";
import { readJson } from "./read-text.js";

export const CONFIG_FILE = "rect-signals.config.json";

type FileTest = (file: string) => boolean;

/** Where the game puts a prefab: in a box of some size, or under a node of another file. */
export type Context = { readonly size: Vector2 } | { readonly file: string; readonly parent: string };

export interface Exemption {
  readonly coversFile: FileTest;
  readonly node?: string;
  readonly rule?: string;
}

export interface Config {
  readonly screens?: readonly Device[];
  readonly rules?: readonly string[];
  readonly exclude: readonly FileTest[];
  readonly contexts: readonly (readonly [FileTest, Context])[];
  readonly scripts: Readonly<Record<string, string>>;
  readonly exemptions: readonly Exemption[];
  /** What was wrong with it. Each such entry is left out, and the others hold. */
  readonly errors: readonly string[];
}

export const NO_CONFIG: Config = { exclude: [], contexts: [], scripts: {}, exemptions: [], errors: [] };

const KEYS = ["$schema", "screens", "rules", "exclude", "contexts", "scripts", "exemptions"];

function refuse(expected: string, value: unknown): never {
  throw new Error(`expected ${expected}, but got ${JSON.stringify(value)?.slice(0, 60) ?? "nothing"}.`);
}

const asText = (value: unknown): string => (typeof value === "string" && value ? value : refuse("a string", value));
const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : refuse("an array", value));

function asObject(value: unknown): Record<string, unknown> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : refuse("an object", value);
}

function withKeys(value: unknown, keys: readonly string[]): Record<string, unknown> {
  const unknown = Object.keys(asObject(value)).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new Error(`unknown key "${unknown}". Use ${keys.join(", ")}.`);
  return asObject(value);
}

function screensNamed(name: string): readonly Device[] {
  if (/^[\d.]+[x×]/i.test(name)) return [screenOfSize(parseSize(name, "a size"))];
  const named = devices.filter((each) => [each.name, isPortrait(each.size) ? "portrait" : "landscape"].includes(name));
  const names = devices.map((each) => `"${each.name}"`).join(", ");
  return named.length > 0 ? named : refuse(`WIDTHxHEIGHT, "portrait", "landscape" or one of ${names}`, name);
}

/** A pattern is a path or a glob from the config's folder. One that matches a folder matches all that is in it. */
function fileTest(folder: string, pattern: string): FileTest {
  const path = pattern.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "");
  const matches = picomatch([path, `${path}/**`], { dot: true, nobracket: true, noextglob: true });
  return (file) => {
    const own = pathFrom(folder, file);
    // Unity's file names are full of brackets, which a glob would read as its own.
    return `${own}/`.startsWith(`${path}/`) || matches(own);
  };
}

function contextOf(folder: string, value: unknown): Context {
  if (typeof value === "string") return { size: parseSize(value, "a size") };
  const { file, parent } = withKeys(value, ["file", "parent"]);
  return { file: resolve(folder, asText(file)), parent: asText(parent) };
}

function exemptionOf(folder: string, value: unknown): Exemption {
  const entry = withKeys(value, ["file", "node", "rule", "reason"]);
  const [file, node, rule] = [entry.file, entry.node, entry.rule].map((each) =>
    each === undefined ? undefined : asText(each),
  );
  if (!(file ?? node ?? rule)) refuse('a "file", a "node" or a "rule"', value);
  if (rule && !RULE_NAMES.includes(rule)) refuse(`one of the rules ${RULE_NAMES.join(", ")}`, rule);
  return { coversFile: file ? fileTest(folder, file) : () => true, node, rule };
}

export async function readConfig(file: string): Promise<Config> {
  const folder = dirname(resolve(file));
  const errors: string[] = [];
  const attempt = <T>(where: string, read: () => T): T[] => {
    try {
      return [read()];
    } catch (error) {
      errors.push(`${file}: ${where}${messageOf(error)}`);
      return [];
    }
  };
  const [json = {}] = attempt("", () => asObject(readJson(file)));
  attempt("", () => withKeys(json, KEYS));

  const items = <T>(key: string, read: (item: unknown) => T): T[] =>
    attempt(`${key}: `, () => asList(json[key] ?? [])).flatMap((list) =>
      list.flatMap((item, index) => attempt(`${key}[${index}]: `, () => read(item))),
    );
  const entries = <T>(key: string, read: (name: string, value: unknown) => T): T[] =>
    attempt(`${key}: `, () => Object.entries(asObject(json[key] ?? {}))).flatMap((list) =>
      list.flatMap(([name, value]) => attempt(`${key}["${name}"]: `, () => read(name, value))),
    );

  // The importer brings a YAML parser with it, so it is loaded only on demand.
  const known = json.scripts ? [...(await import("../../unity/built-in-mappings.js")).builtInMappings.keys()] : [];
  const mappingOf = (name: string): string =>
    known.includes(name) ? name : refuse(`one of ${known.join(", ")}`, name);
  const screens = items("screens", (name) => screensNamed(asText(name))).flat();
  const rules = items("rules", (rule) => {
    parseRules([asText(rule)], {});
    return asText(rule);
  });
  return {
    screens: screens.length > 0 ? [...new Set(screens)] : undefined,
    rules: rules.length > 0 ? rules : undefined,
    exclude: items("exclude", (pattern) => fileTest(folder, asText(pattern))),
    contexts: entries("contexts", (pattern, value) => [fileTest(folder, pattern), contextOf(folder, value)] as const),
    scripts: Object.fromEntries(entries("scripts", (script, name) => [script, mappingOf(asText(name))])),
    exemptions: items("exemptions", (value) => exemptionOf(folder, value)),
    errors,
  };
}
