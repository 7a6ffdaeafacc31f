import { imageDimensionsFromData } from "image-dimensions";
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import type { Edges, Vector2 } from "../index.js";
import { asList, asMap, asNumber, type Fields } from "./fields.js";

/** Sizes are in the source image's pixels. */
export interface Sprite {
  readonly size: Vector2;
  readonly border: Edges;
  readonly pixelsPerUnit: number;
}

const MULTIPLE = "2";

/** Reads a sprite from its texture's `.meta`, or gives undefined when its size is not known. Only a single sprite needs `image`. */
export function readSprite(meta: string, fileId: string, image?: Uint8Array): Sprite | undefined {
  const importer = asMap(asMap(load(meta, { schema: FAILSAFE_SCHEMA, json: true })).TextureImporter);
  const slice = importer.spriteMode === MULTIPLE ? findSlice(importer, fileId) : undefined;
  const size = importer.spriteMode === MULTIPLE ? slice?.rect : image && imageDimensionsFromData(image);
  if (!size) return undefined;
  const { width, height } = asMap(size);
  const { x, y, z, w } = asMap(slice ? slice.border : importer.spriteBorder);
  return {
    size: { x: Number(width), y: Number(height) },
    border: { left: asNumber(x, 0), bottom: asNumber(y, 0), right: asNumber(z, 0), top: asNumber(w, 0) },
    pixelsPerUnit: asNumber(importer.spritePixelsToUnits, 100),
  };
}

/** Newer files give each slice its id; older ones map ids to names. */
function findSlice(importer: Fields, fileId: string): Fields | undefined {
  const slices = asList(asMap(importer.spriteSheet).sprites).map(asMap);
  const entry = asList(importer.internalIDToNameTable)
    .map(asMap)
    .find(({ first }) => Object.values(asMap(first)).includes(fileId));
  const name = entry?.second ?? asMap(importer.fileIDToRecycleName)[fileId];
  return slices.find(({ internalID }) => internalID === fileId) ?? slices.find((slice) => slice.name === name);
}
