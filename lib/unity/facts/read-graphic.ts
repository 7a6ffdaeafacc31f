import { asFinite, asMap, asPositive, colorIn, guidIn, type Fields } from "../fields.js";
import type { Script } from "../identify-scripts.js";
import { imageTypeOf } from "../map-image.js";
import type { BuiltInContext } from "../script-mapping.js";
import { layOutLabel } from "../text/lay-out-label.js";
import type { Color, Graphic, ImageGraphic, Sprite, TextGraphic } from "./node-facts.js";

const FILL_METHODS = ["horizontal", "vertical", "radial90", "radial180", "radial360"] as const;
const WHITE: Color = { r: 1, g: 1, b: 1, a: 1 };

/** A subclass is known by the fields that it inherits. TextMeshPro in 3D has them too, at another scale. */
const isText = ({ kind, fields }: Script): boolean =>
  kind === "Text" ||
  kind === "TextMeshProUGUI" ||
  "m_FontData" in fields ||
  ("m_text" in fields && "m_fontAsset" in fields && fields.m_isOrthographic !== "0");
const isImage = ({ kind, fields }: Script): boolean =>
  kind === "Image" || ("m_Sprite" in fields && "m_FillMethod" in fields);
const isRawImage = ({ kind, fields }: Script): boolean => kind === "RawImage" || "m_UVRect" in fields;

/** TextMeshPro's sub-meshes, which have a font and no text, draw parts of their parent's. */
const isCustom = ({ fields }: Script): boolean =>
  "m_Color" in fields && "m_RaycastTarget" in fields && ("m_text" in fields || !("m_fontAsset" in fields));

export const isGraphic = (script: Script): boolean =>
  isText(script) || isImage(script) || isRawImage(script) || isCustom(script);

function tinted(color: Color, tint: Color): Color {
  const [r, g, b, a] = (["r", "g", "b", "a"] as const).map((part) => Math.min(1, color[part] * tint[part]));
  return { r, g, b, a };
}

/** The part of a texture that a RawImage shows, unless it repeats. */
function cropped(texture: Sprite, uvRect: unknown): Sprite {
  const [x, y] = ["x", "y"].map((key) => asFinite(asMap(uvRect)[key], 0));
  const [width, height] = ["width", "height"].map((key) => asFinite(asMap(uvRect)[key], 1));
  const size = texture.textureSize;
  if (!size || Math.min(x, y, width, height) < 0 || Math.max(x + width, y + height) > 1) return texture;
  return { ...texture, rect: { x: x * size.x, y: y * size.y, width: width * size.x, height: height * size.y } };
}

function imageOf(fields: Fields, color: Color, { spriteOf, referencePixelsPerUnit }: BuiltInContext): ImageGraphic {
  const reference = fields.m_Sprite ?? fields.m_Texture;
  const sprite = guidIn(reference) === "" ? undefined : spriteOf(reference);
  const imageType = imageTypeOf(fields);
  const fill = {
    method: FILL_METHODS[Number(fields.m_FillMethod)] ?? "radial360",
    amount: asFinite(fields.m_FillAmount, 1),
    origin: asFinite(fields.m_FillOrigin, 0),
    clockwise: fields.m_FillClockwise !== "0",
  };
  const pixelsPerUnit = (sprite?.pixelsPerUnit ?? 100) * asPositive(fields.m_PixelsPerUnitMultiplier, 1);
  return {
    kind: "image",
    color,
    sprite: sprite && "m_UVRect" in fields ? cropped(sprite, fields.m_UVRect) : sprite,
    imageType,
    preserveAspect: fields.m_PreserveAspect === "1",
    fillCenter: fields.m_FillCenter !== "0",
    unitsPerPixel: referencePixelsPerUnit / pixelsPerUnit,
    // With no sprite, Unity draws the whole rectangle.
    fill: imageType === "filled" && sprite ? fill : undefined,
  };
}

function textOf(fields: Fields, tint: Color, { labelOf }: BuiltInContext): TextGraphic {
  const read = labelOf(fields);
  const styles = read.styles.map((style) => ({ ...style, color: tinted(style.color, tint) }));
  const label = { ...read, styles };
  const { text, color, font, alignment, overflowMode } = label;
  return { kind: "text", text, color: tinted(color, tint), font, alignment, overflowMode, layOut: layOutLabel(label) };
}

export function readGraphic(script: Script, context: BuiltInContext, tint: Color = WHITE): Graphic {
  if (isText(script)) return textOf(script.fields, tint, context);
  const color = tinted(colorIn(script.fields.m_Color), tint);
  return isImage(script) || isRawImage(script) ? imageOf(script.fields, color, context) : { kind: "custom", color };
}
