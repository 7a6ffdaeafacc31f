import { imageDimensionsFromData } from "image-dimensions";
import type { Edges, Rect, Vector2 } from "../../index.js";
import type { Sprite } from "../facts/node-facts.js";
import { asFinite, asList, asMap, asNumber, asPositive, parseFields, type Fields } from "../fields.js";
import { memoized } from "../memoized.js";

export interface Texture {
  /** The text of its `.meta` file. */
  readonly meta: string;
  /** The image file. Only its header is read, and only PNG, JPEG and GIF are understood. */
  readonly image?: Uint8Array;
}

/** Returns the texture with this guid, or undefined when it is absent. */
export type ResolveTexture = (guid: string) => Texture | undefined;

/** A texture's sprites, by their fileID. */
export type Sprites = (fileId: string) => Sprite;

export const BUILT_IN_TEXTURE = "0000000000000000f000000000000000";

const MULTIPLE = "2";
/** The fileID of the texture itself, which a RawImage shows. */
const WHOLE_TEXTURE = "2800000";
const UNKNOWN: Sprite = { pixelsPerUnit: 100 };
const BUILT_IN_SPRITES = new Map<string, [name: string, size: number, border: number]>([
  ["10901", ["Checkmark", 64, 0]],
  ["10905", ["UISprite", 32, 10]],
  ["10907", ["Background", 32, 10]],
  ["10911", ["InputFieldBackground", 32, 10]],
  ["10913", ["Knob", 64, 0]],
  ["10915", ["DropdownArrow", 64, 0]],
  ["10917", ["UIMask", 32, 10]],
]);

export const builtInSprite: Sprites = (fileId) => {
  if (!BUILT_IN_SPRITES.has(fileId)) return UNKNOWN;
  const [builtIn, size, edge] = BUILT_IN_SPRITES.get(fileId)!;
  const border = { left: edge, right: edge, top: edge, bottom: edge };
  return { builtIn, size: { x: size, y: size }, border, pixelsPerUnit: 200 };
};

function edgesOf(border: unknown): Edges {
  const [left, bottom, right, top] = [..."xyzw"].map((side) => asPositive(asMap(border)[side], 0));
  return { left, bottom, right, top };
}

function sizeOf(rect: unknown): Vector2 | undefined {
  const { width, height } = asMap(rect);
  const size = { x: Number(width), y: Number(height) };
  return size.x >= 0 && size.y >= 0 ? size : undefined;
}

const rectOf = (size: Vector2 | undefined, { x, y }: Fields = {}): Rect | undefined =>
  size && { x: asFinite(x, 0), y: asFinite(y, 0), width: size.x, height: size.y };

/** Newer files give each slice its id; older ones map ids to names. */
function findSlice(importer: Fields, fileId: string): Fields | undefined {
  const slices = asList(asMap(importer.spriteSheet).sprites).map(asMap);
  const entry = asList(importer.internalIDToNameTable)
    .map(asMap)
    .find(({ first }) => Object.values(asMap(first)).includes(fileId));
  const name = entry?.second ?? asMap(importer.fileIDToRecycleName)[fileId];
  return slices.find(({ internalID }) => internalID === fileId) ?? slices.find((slice) => slice.name === name);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined; // The caller says what is damaged.
  }
}

/** `damage` finishes the sentence "It cannot be read: ...". What is still known of its sprites is given all the same. */
export function readTexture(texture: Texture | undefined, file?: string): { sprites: Sprites; damage?: string } {
  if (!texture) return { sprites: () => UNKNOWN };
  const { meta, image } = texture;
  const importer = attempt(() => asMap(parseFields(meta).TextureImporter));
  if (!importer) return { sprites: () => UNKNOWN, damage: "its .meta file is not valid YAML" };
  const whole = image && attempt(() => sizeOf(imageDimensionsFromData(image)));
  const platform = asList(importer.platformSettings)
    .map(asMap)
    .find(({ buildTarget }) => buildTarget === "DefaultTexturePlatform");
  const isShrunk = whole && Math.max(whole.x, whole.y) > asNumber((platform ?? importer).maxTextureSize, Infinity);
  const doubt = isShrunk ? "its texture is larger than its Max Size" : undefined;
  const shared = { pixelsPerUnit: asPositive(importer.spritePixelsToUnits, 100), doubt, file, textureSize: whole };
  return {
    sprites: spritesOf(importer, shared),
    damage: image && !whole ? "it is not a PNG, JPEG or GIF, or is cut short" : undefined,
  };
}

/** Kept apart from the image's bytes, so that a cache holds none of them. */
function spritesOf(importer: Fields, shared: Sprite): Sprites {
  const { textureSize } = shared;
  const whole = { ...shared, size: textureSize, rect: rectOf(textureSize), border: edgesOf(importer.spriteBorder) };
  return memoized((fileId) => {
    if (importer.spriteMode !== MULTIPLE || fileId === WHOLE_TEXTURE) return whole;
    const slice = findSlice(importer, fileId);
    const size = sizeOf(slice?.rect);
    return slice ? { ...shared, size, rect: rectOf(size, asMap(slice.rect)), border: edgesOf(slice.border) } : UNKNOWN;
  });
}
