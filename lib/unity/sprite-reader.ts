import { imageDimensionsFromData } from "image-dimensions";
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import type { Edges, Vector2 } from "../index.js";
import { asList, asMap, asNumber, asPositive, asText, type Fields, idOf } from "./fields.js";

export interface Texture {
  /** The text of its `.meta` file. */
  readonly meta: string;
  /** The image file. Only its header is read, and only PNG, JPEG and GIF are understood. */
  readonly image?: Uint8Array;
}

/** Returns the texture with this guid, or undefined when it is absent. */
export type ResolveTexture = (guid: string) => Texture | undefined;

/** Sizes are in the source image's pixels. What is not known is undefined. */
export interface Sprite {
  readonly size?: Vector2;
  readonly border?: Edges;
  readonly pixelsPerUnit: number;
  /** Why the size and border are only close, when they are. */
  readonly doubt?: string;
}

const MULTIPLE = "2";
const BUILT_IN = "0000000000000000f000000000000000";
const UNKNOWN: Sprite = { pixelsPerUnit: 100 };
const TYPICAL = { pixelsPerUnit: 200, doubt: "it is built into Unity, and no file holds its size" };
const FRAME: Sprite = {
  ...TYPICAL,
  size: { x: 32, y: 32 },
  border: edgesOf({ x: "10", y: "10", z: "10", w: "10" }),
};
const ICON: Sprite = { ...TYPICAL, size: { x: 40, y: 40 }, border: edgesOf({}) };
const BUILT_IN_SPRITES = new Map([
  ["10901", ICON], // Checkmark
  ["10905", FRAME], // UISprite
  ["10907", FRAME], // Background
  ["10911", FRAME], // InputFieldBackground
  ["10913", ICON], // Knob
  ["10915", ICON], // DropdownArrow
  ["10917", FRAME], // UIMask
]);

function edgesOf(border: unknown): Edges {
  const [left, bottom, right, top] = [..."xyzw"].map((side) => asPositive(asMap(border)[side], 0));
  return { left, bottom, right, top };
}

function sizeOf(rect: unknown): Vector2 | undefined {
  const { width, height } = asMap(rect);
  const size = { x: Number(width), y: Number(height) };
  return size.x >= 0 && size.y >= 0 ? size : undefined;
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

function importerOf(meta: string): Fields | undefined {
  try {
    return asMap(load(meta, { schema: FAILSAFE_SCHEMA, json: true })).TextureImporter as Fields | undefined;
  } catch {
    return undefined; // Its sprites are then reported as unknown.
  }
}

/** Gives a texture's sprites by their fileID. */
function readTexture(texture: Texture | undefined): (fileId: string) => Sprite {
  const importer = texture && importerOf(texture.meta);
  if (!importer) return () => UNKNOWN;
  const whole = texture.image && sizeOf(imageDimensionsFromData(texture.image));
  const platform = asList(importer.platformSettings)
    .map(asMap)
    .find(({ buildTarget }) => buildTarget === "DefaultTexturePlatform");
  const isShrunk = whole && Math.max(whole.x, whole.y) > asNumber((platform ?? importer).maxTextureSize, Infinity);
  const doubt = isShrunk ? "its texture is larger than its Max Size" : undefined;
  const shared = { pixelsPerUnit: asPositive(importer.spritePixelsToUnits, 100), doubt };
  if (importer.spriteMode !== MULTIPLE)
    return () => ({ ...shared, size: whole, border: edgesOf(importer.spriteBorder) });
  return (fileId) => {
    const slice = findSlice(importer, fileId);
    return slice ? { ...shared, size: sizeOf(slice.rect), border: edgesOf(slice.border) } : UNKNOWN;
  };
}

/** Returns a function from a reference to its sprite, which asks for each texture once. */
export function spriteReader(resolve: ResolveTexture = () => undefined): (reference: unknown) => Sprite {
  const textures = new Map([[BUILT_IN, (fileId: string): Sprite => BUILT_IN_SPRITES.get(fileId) ?? UNKNOWN]]);
  const sprites = new Map<string, Sprite>();
  return (reference) => {
    const [guid, fileId] = [asText(asMap(reference).guid), idOf(reference)];
    if (!textures.has(guid)) textures.set(guid, readTexture(resolve(guid)));
    const key = `${guid}:${fileId}`;
    if (!sprites.has(key)) sprites.set(key, textures.get(guid)!(fileId));
    return sprites.get(key)!;
  };
}
