import {
  AspectRatioFitter,
  CanvasScaler,
  ContentSizeFitter,
  GridLayoutGroup,
  HorizontalLayoutGroup,
  LayoutElement,
  VerticalLayoutGroup,
} from "../index.js";
import { mapImage } from "./map-image.js";
import { mapInputField, mapTextMeshProInputField } from "./map-input-field.js";
import { mapScrollRect } from "./map-scroll-rect.js";
import { mapText } from "./map-text.js";
import { readOptions } from "./read-options.js";
import type { BuiltInMapping, ScriptMapping } from "./script-mapping.js";

/** Their options have the names of Unity's fields. */
const SAME_FIELDS = [
  LayoutElement,
  HorizontalLayoutGroup,
  VerticalLayoutGroup,
  GridLayoutGroup,
  ContentSizeFitter,
  AspectRatioFitter,
];
/** They need no component. What Slider and Scrollbar drive is written into their parts' anchors. */
const NO_COMPONENT = [
  "RawImage",
  "Button",
  "Toggle",
  "ToggleGroup",
  "Dropdown",
  "GraphicRaycaster",
  "Outline",
  "Shadow",
  "Slider",
  "Scrollbar",
];

const mapMask: ScriptMapping = () => ({ type: "RectMask" });

const mapCanvasScaler: ScriptMapping = (fields, { warn }) => ({
  type: "CanvasScaler",
  ...readOptions(CanvasScaler.schema.options, { ...fields, m_ScreenDpi: fields.m_FallbackScreenDPI }, warn),
});

const mapSafeArea: ScriptMapping = ({ m_Edges, m_Alignment }, { warn }) => {
  const [top, right, bottom, left] = [1, 2, 4, 8].map((bit) => (Number(m_Edges) & bit) !== 0);
  const [centerHorizontally, centerVertically] = [1, 2].map((bit) => (Number(m_Alignment) & bit) !== 0);
  if (new Set([top, right, bottom, left]).size > 1 || centerHorizontally !== centerVertically) {
    warn(
      "fixed-safe-area",
      "Its safe area's edges are taken as the screen's, although in Unity they turn with the device.",
    );
  }
  return { type: "SafeArea", top, right, bottom, left, centerHorizontally, centerVertically };
};

export const builtInMappings: ReadonlyMap<string, BuiltInMapping> = new Map<string, BuiltInMapping>([
  ...SAME_FIELDS.map(({ schema: { type, options } }): [string, ScriptMapping] => [
    type,
    (fields, { warn }) => ({ type, ...readOptions(options, fields, warn) }),
  ]),
  ...NO_COMPONENT.map((name): [string, ScriptMapping] => [name, () => undefined]),
  ["CanvasScaler", mapCanvasScaler],
  ["Text", mapText],
  ["TextMeshProUGUI", mapText],
  ["Image", mapImage],
  ["SafeArea", mapSafeArea],
  ["ScrollRect", mapScrollRect],
  ["Mask", mapMask],
  ["RectMask2D", mapMask],
  ["InputField", mapInputField],
  ["TMP_InputField", mapTextMeshProInputField],
  ["Ignore", () => undefined],
]);
