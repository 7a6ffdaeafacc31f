import { peekMeasure, Text } from "../../index.js";
import type { Box } from "../boxes.js";
import { checkKeys } from "../options.js";
import { eachBox, ruleOf, type Rule, type Selection } from "./rule.js";

/** Letters and digits, but for those of scripts that put no spaces between words, and so may break anywhere. */
const LETTER = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}\p{scx=Laoo}\p{scx=Khmr}\p{scx=Mymr}])[\p{L}\p{M}\p{N}]`;
const WORD = new RegExp(`(?:${LETTER}){2,}`, "gu");
/** The most letters of a word that a message quotes. */
const QUOTED = 40;

function splitWordOf(box: Box): string | undefined {
  if (box.look?.text?.lines) return box.look.text.splitWord;
  const label = box.component(Text);
  if (!label?.settings.wrap) return;
  const { text, maxWidth } = label.settings;
  // It has all the width that it asks for, and nothing else has a say in what it asks.
  if (box.components.length === 1 && maxWidth < 0 && peekMeasure(box.node, 0).preferred <= box.rect.width) return;
  // Where each line starts in the text, if the one before ends just there.
  const cuts = new Set<number>();
  let end = 0;
  for (const line of label.getLines()) {
    const start = text.indexOf(line.text, end);
    if (start < 0) break;
    if (start === end) cuts.add(start);
    end = start + line.text.length;
  }
  for (const { 0: word, index } of text.matchAll(WORD)) {
    for (let i = 1; i < word.length; i++) if (cuts.has(index + i)) return word;
  }
}

/** No text is so narrow that a line ends in the middle of a word. */
export function noSplitWords(selection: Selection = {}): Rule {
  checkKeys("noSplitWords", selection, ["only", "except"]);
  const check = eachBox("noSplitWords", (_node, box) => {
    const word = box.ink && splitWordOf(box);
    if (!word) return;
    const quoted = JSON.stringify(word.length > QUOTED ? `${word.slice(0, QUOTED)}…` : word);
    return { message: `is too narrow for ${quoted}, which is split between lines`, yieldsTo: "noCollapsedContent" };
  });
  return ruleOf("noSplitWords", selection, check);
}
