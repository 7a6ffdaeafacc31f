import type { RectTransform } from "../index.js";
import type { ImageGraphic, NodeFacts, Sprite, TextGraphic } from "../unity/index.js";
import { fontUrlOf, textureOf, type Texture } from "./embed.js";
import type { ImageLook, Look, LookOf, TextLook } from "./look.js";

type Facts = ReadonlyMap<RectTransform, NodeFacts>;
/** Gives the bytes of a file of the project, or undefined. */
type Read = (path: string) => Uint8Array | undefined;

/** The project's files that have been made ready to draw, by path. */
interface Embedded {
  readonly textures: Map<string, Texture | undefined>;
  readonly fonts: Map<string, string | undefined>;
}

const STAND_INS: Readonly<Record<string, ImageLook["sprite"]>> = {
  Knob: "circle",
  Checkmark: "check",
  DropdownArrow: "arrow",
};

/** The edge that a fill starts from, by Unity's numbers. */
const ORIGINS = {
  horizontal: ["left", "right"],
  vertical: ["bottom", "top"],
  radial360: ["bottom", "right", "top", "left"],
} as const;

function spriteOf({ builtIn, file = "", rect }: Sprite, { textures }: Embedded): ImageLook["sprite"] {
  if (builtIn !== undefined) return STAND_INS[builtIn] ?? "rounded";
  const texture = textures.get(file);
  return texture ? { ...texture, region: rect } : "unknown";
}

/** A quarter or a half turn is drawn as a straight fill of the same share. */
function fillOf({ method, amount, origin, clockwise }: NonNullable<ImageGraphic["fill"]>): ImageLook["fill"] {
  if (method === "radial90" || method === "radial180") return { amount, from: "left" };
  const turn = method !== "radial360" ? undefined : clockwise ? "clockwise" : "counter";
  return { amount, from: ORIGINS[method][origin] ?? "left", turn };
}

function imageOf({ color, sprite, fill, fillCenter, unitsPerPixel }: ImageGraphic, embedded: Embedded): ImageLook {
  if (!sprite) return { color };
  return { color, sprite: spriteOf(sprite, embedded), fill: fill && fillOf(fill), fillCenter, unitsPerPixel };
}

/** Whether it fits is for the importer to say, which knows its overflow mode. */
function textOf(graphic: TextGraphic, node: RectTransform, { fonts }: Embedded): TextLook {
  const { color, font } = graphic;
  const { lines, splitWord } = graphic.layOut(node);
  return {
    color,
    lines,
    splitWord: font.isGuess ? undefined : splitWord,
    fontFamily: font.family,
    fontUrl: fonts.get(font.file ?? ""),
    mayOverflow: true,
  };
}

function looksOf(facts: Facts, embedded: Embedded): LookOf {
  const alphaAbove = ({ parent: { value: parent } }: RectTransform): number =>
    parent === null ? 1 : (facts.get(parent)?.alpha ?? alphaAbove(parent));
  return (node): Look => {
    if (!facts.has(node)) return {};
    const { alpha, graphic, control } = facts.get(node)!;
    // Relative to what is above it, so that a caller can bring a faded panel back by that panel's opacity alone.
    const above = alphaAbove(node);
    const look = { opacity: above === 0 ? 1 : alpha / above, control: control !== undefined };
    if (graphic === undefined) return look;
    if (graphic.kind === "text") return { ...look, text: textOf(graphic, node, embedded) };
    return {
      ...look,
      image: graphic.kind === "image" ? imageOf(graphic, embedded) : { color: graphic.color, sprite: "unknown" },
    };
  };
}

/** The looks of an imported tree, for the rules. It reads no file. */
export function unityLooks(facts: Facts): LookOf {
  return looksOf(facts, { textures: new Map(), fonts: new Map() });
}

/** Kept for as long as the project is, since its scenes share their sprites. */
const embeddedBy: WeakMap<Read, Embedded> = new WeakMap();

/**
 * The same with sprites and fonts in them, to draw. An image that cannot be drawn gets a stand-in, and `warn` is told
 * why, once for each `read`.
 */
export async function unityLooksToDraw(facts: Facts, read: Read, warn?: (message: string) => void): Promise<LookOf> {
  if (!embeddedBy.has(read)) embeddedBy.set(read, { textures: new Map(), fonts: new Map() });
  const embedded = embeddedBy.get(read)!;
  const { textures, fonts } = embedded;
  for (const { graphic } of facts.values()) {
    const font = graphic?.kind === "text" ? graphic.font.file : undefined;
    if (font !== undefined && !fonts.has(font)) fonts.set(font, fontUrlOf(read(font)));
    const image = graphic?.kind === "image" ? graphic.sprite?.file : undefined;
    if (image === undefined || textures.has(image)) continue;
    const refuse = (error: Error): undefined => void warn?.(`${image} is drawn as a plain box: ${error.message}`);
    textures.set(image, await textureOf(read(image)).catch(refuse));
  }
  return looksOf(facts, embedded);
}
