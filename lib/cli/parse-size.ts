import type { Vector2 } from "../index.js";

export function parseSize(text: string, name: string = "--size"): Vector2 {
  const match = /^(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)$/i.exec(text);
  const size = match && { x: Number(match[1]), y: Number(match[2]) };
  if (size && size.x > 0 && size.y > 0) return size;
  throw new Error(`${name} must be WIDTHxHEIGHT, both above 0, such as 1280x720; not "${text}".`);
}
