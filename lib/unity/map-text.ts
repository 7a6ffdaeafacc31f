import type { SceneComponent } from "../index.js";
import type { Fields } from "./fields.js";
import type { BuiltInContext } from "./script-mapping.js";
import { CHAR_WIDTH, LINE_HEIGHT } from "./text/label.js";

/** For Text and TextMeshProUGUI. One that a single measurer can size, the user's or an estimate, is a plain `Text`. */
export function mapText(fields: Fields, context: BuiltInContext): SceneComponent {
  const { text, wrap, typeset, doubt, unityFont, isPlain } = context.labelOf(fields);
  const measurer = context.measurer?.(unityFont);
  if (measurer) {
    if (!isPlain) context.estimate("The size of its text is estimated, without its markup, margins or best fit.");
    return { type: "Text", text, wrap, measurer };
  }
  if (doubt) context.estimate(doubt);
  if (typeset.generator !== "estimate" || !isPlain) return { type: "UnityText", text, wrap, typeset };
  const { size, lineSpacing } = unityFont;
  const monospace = { charWidth: size * CHAR_WIDTH, lineHeight: size * LINE_HEIGHT * lineSpacing };
  return { type: "Text", text, wrap, monospace };
}
