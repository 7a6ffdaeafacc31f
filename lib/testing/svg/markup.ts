import { limit, type Vector2 } from "../../index.js";
import { round } from "../format.js";
import type { Color } from "../look.js";
import { invalid } from "../options.js";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML cannot hold most control characters or half a surrogate pair even as a reference, so they become U+FFFD. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"]|(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (found) => ENTITIES[found] ?? "\uFFFD");
}

/** One that is undefined is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** `content` is markup: users' text must go through `escapeXml` first. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined) tag += ` ${key}="${typeof value === "number" ? round(value) : escapeXml(value)}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

/** Path data for a closed outline. */
export function outline(points: readonly Vector2[]): string {
  return `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join("L")}Z`;
}

/** A picture holds all that it needs, and so fetches nothing when it is opened. */
export function checkDataUrl(field: string, url: string): string {
  if (/^data:(image\/(png|jpeg|gif|webp)|font\/\w+);base64,/.test(url) && !/[^\w+/=:;,]/.test(url)) return url;
  throw invalid("renderSvg", field, "a base64 data: URL of a PNG, JPEG, GIF, WebP or font", String(url).slice(0, 40));
}

export const WHITE: Color = { r: 1, g: 1, b: 1, a: 1 };

/** Without its alpha. */
export function cssColor({ r, g, b }: Color): string {
  const hex = (channel: number): string =>
    Math.round(255 * limit(channel || 0, 0, 1))
      .toString(16)
      .padStart(2, "0");
  return `#${hex(r)}${hex(g)}${hex(b)}`;
}

export const FONT_SIZE = 11;

/** There is no font to ask, so this errs on the wide side. From Hangul upwards, characters are taken to be square. */
function emsOf(character: string): number {
  if (character >= "\u1100") return 1.1;
  if (" fijlrtI.,:/()[]".includes(character)) return 0.38;
  return /[A-Zmw]/.test(character) ? 0.78 : 0.6;
}

export function textWidth(text: string): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * FONT_SIZE;
}

/** As much of the text as fits a width, with an ellipsis where it is cut. Empty when too little would be left. */
export function truncate(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const kept: string[] = [];
  let room = width - FONT_SIZE;
  for (const character of text) {
    if ((room -= textWidth(character)) < 0) break;
    kept.push(character);
  }
  return kept.length < 2 ? "" : `${kept.join("")}…`;
}

export const COLORS = {
  page: "#16181d",
  screen: "#242832",
  /** Behind what is painted: both white and black read on it. */
  stage: "#7a869e",
  edge: "#8a93a6",
  node: "#7aa2d8",
  text: "#dde3ee",
  quietText: "#98a2b6",
  anchor: "#e8ecf4",
  pivot: "#4c9dff",
  driven: "#e5b45b",
  safeArea: "#5fc997",
  finding: "#ff6b74",
} as const;
