import { Text } from "../../index.js";
import type { Box } from "../boxes.js";
import type { TextLook, TextRun } from "../look.js";
import { placedLines } from "../placed-lines.js";
import type { SvgAssets } from "./assets.js";
import { checkDataUrl, cssColor, element, escapeXml, WHITE } from "./markup.js";

/** Of a line's height, in a typical font. */
const FONT_SIZE = 0.8;

function familyOf({ fontUrl, fontFamily }: TextLook, assets: SvgAssets): string {
  const face = (id: string): string =>
    element("style", {}, `@font-face{font-family:${id};src:url(${checkDataUrl("a text's fontUrl", fontUrl!)})}`);
  const named = fontFamily && `'${fontFamily.replace(/[^\p{L}\p{N} _-]/gu, "")}'`;
  return [fontUrl && assets.idOf(fontUrl, face), named, "Arial", "sans-serif"].filter(Boolean).join(",");
}

/** A node's text, from its top-left corner with y down. Each run is held to its measured width, whatever font draws it. */
export function paintText(box: Box, look: TextLook, assets: SvgAssets): string {
  const paintRun = (run: TextRun, baseline: number, lineHeight: number): string => {
    const { text, x, width, color = WHITE, fontSize = FONT_SIZE * lineHeight, bold, italic } = { ...look, ...run };
    if (text.trim() === "" || width <= 0) return "";
    const opacity = box.opacity * color.a;
    const attributes = {
      x,
      y: baseline,
      textLength: width,
      lengthAdjust: "spacingAndGlyphs",
      "font-size": fontSize,
      "font-weight": bold ? "bold" : undefined,
      "font-style": italic ? "italic" : undefined,
      fill: cssColor(color),
      opacity: opacity < 1 ? opacity : undefined,
      "xml:space": "preserve",
    };
    return element("text", attributes, escapeXml(text));
  };
  const runs = placedLines(look, box.component(Text), box.rect).flatMap(({ top, baseline, bottom, runs }) =>
    runs.map((run) => paintRun(run, baseline, bottom - top)),
  );
  const markup = runs.join("");
  return markup && element("g", { "font-family": familyOf(look, assets) }, markup);
}
