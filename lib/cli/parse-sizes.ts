import type { Vector2 } from "../index.js";
import type { Flags } from "./command.js";
import { parseSize } from "./parse-size.js";

/** Takes `--size A --size B`, `--size A,B` and `--size A B`. In the last, B arrives among the files. */
export function parseSizes(flag: Flags[string], operands: readonly string[]): { sizes: Vector2[]; files: string[] } {
  const given = ((flag ?? []) as string[]).flatMap((text) => text.split(","));
  const isSize = (text: string): boolean => given.length > 0 && /^[\d.]+[x×][\d.]+$/i.test(text);
  return {
    sizes: [...given, ...operands.filter(isSize)].map((text) => parseSize(text)),
    files: operands.filter((text) => !isSize(text)),
  };
}
