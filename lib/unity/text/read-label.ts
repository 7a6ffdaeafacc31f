import type { Fields } from "../fields.js";
import type { Label, LabelContext } from "./label.js";
import { legacyLabel } from "./legacy-label.js";
import { textMeshProLabel } from "./text-mesh-pro-label.js";

/** Reads a text of either kind, or a script that extends one. */
export const readLabel = (fields: Fields, context: LabelContext): Label =>
  "m_FontData" in fields || !("m_text" in fields) ? legacyLabel(fields, context) : textMeshProLabel(fields, context);
