export { fitText } from "./set-text.js";
export type { TextBlock } from "./set-text.js";
export { textScaleOf } from "./text-scale.js";
export type { TextLength, TextSpan, Typeset } from "./typeset.js";
export { UnityInputField } from "./unity-input-field.js";
export { UnityText } from "./unity-text.js";
