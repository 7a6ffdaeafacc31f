import type { ImageType } from "../index.js";
import { guidIn, type Fields } from "./fields.js";
import type { ScriptMapping } from "./script-mapping.js";

const TYPES: readonly ImageType[] = ["simple", "sliced", "tiled", "filled"];
/** An icon's size, for a sprite whose own is not known. */
const GUESSED_SIZE = { x: 32, y: 32 };

export const imageTypeOf = ({ m_Type }: Fields): ImageType => TYPES[Number(m_Type)] ?? "simple";

export const mapImage: ScriptMapping = (fields, { spriteOf, referencePixelsPerUnit, estimate }) => {
  const imageType = imageTypeOf(fields);
  const image = { type: "Image", imageType, preserveAspect: fields.m_PreserveAspect === "1" };
  const guid = guidIn(fields.m_Sprite);
  if (guid === "") return image;

  const { size, border, pixelsPerUnit, doubt } = spriteOf(fields.m_Sprite);
  const needed = imageType === "sliced" || imageType === "tiled" ? border : size;
  const reason = needed ? doubt : "it was not found, or is not a PNG, JPEG or GIF";
  if (reason) estimate(`The size of sprite ${guid} is a guess: ${reason}.`);
  return {
    ...image,
    spriteSize: size ?? GUESSED_SIZE,
    ...(border && { border }),
    pixelsPerUnit,
    referencePixelsPerUnit,
  };
};
