import type { Vector2 } from "../index.js";
import type { Flags } from "./command.js";

export function parseSize(text: string, name: string = "--size"): Vector2 {
  const match = /^(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)$/i.exec(text);
  const size = match && { x: Number(match[1]), y: Number(match[2]) };
  if (size && size.x > 0 && size.y > 0) return size;
  throw new Error(`${name} must be WIDTHxHEIGHT, both above 0, such as 1280x720; not "${text}".`);
}

/** Takes `--size A --size B`, `--size A,B` and `--size A B`. In the last, B arrives among the files. */
export function parseSizes(flag: Flags[string], operands: readonly string[]): { sizes: Vector2[]; files: string[] } {
  const given = ((flag ?? []) as string[]).flatMap((text) => text.split(","));
  const isSize = (text: string): boolean => given.length > 0 && /^[\d.]+[x×][\d.]+$/i.test(text);
  return {
    sizes: [...given, ...operands.filter(isSize)].map((text) => parseSize(text)),
    files: operands.filter((text) => !isSize(text)),
  };
}
