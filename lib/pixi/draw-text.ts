import { effect } from "@preact/signals-core";
import type { AbstractText } from "pixi.js";
import { startAll, type Stop, type Text } from "../index.js";
import { held } from "./content.js";
import type { LabelStyle } from "./label-style.js";

/** An `HTMLText` reads its text as markup. */
function asMarkup(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("\n", "<br/>");
}

/** Has a label show the very lines that a `Text` was laid out with. `styled` gives the label's own style. */
export function drawText(text: Text, label: AbstractText, styled: () => LabelStyle): Stop {
  // As computeds, so that a resize that moves no break redraws nothing.
  const lines = held(text.node!, () =>
    text
      .getLines()
      .map((line) => line.text)
      .join("\n"),
  );
  const lineHeight = held(text.node!, () => Number((text.getLineHeight() / text.getScale()).toPrecision(12)));
  return startAll(
    () => effect(() => void (label.text = label.renderPipeId === "htmlText" ? asMarkup(lines.value) : lines.value)),
    () =>
      effect(() => {
        const own = styled();
        own.wrapAt(undefined);
        if (own.style.lineHeight !== lineHeight.value) own.style.lineHeight = lineHeight.value;
      }),
  );
}
