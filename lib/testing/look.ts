import type { Edges, Rect, RectTransform, Vector2 } from "../index.js";

/** Each channel from 0 to 1. */
export interface Color {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

export interface SpriteLook {
  /** The whole texture, as a `data:` URL of a PNG, JPEG, GIF or WebP. */
  readonly url: string;
  /** In pixels. */
  readonly textureSize: Vector2;
  /** The part to draw, in pixels from the texture's bottom-left corner. Default all of it. */
  readonly region?: Rect;
}

/** Fills the node's rectangle. Its type, borders and aspect are those of the node's `Image`, if it has one. */
export interface ImageLook {
  /** Multiplies the sprite. Default white. */
  readonly color?: Color;
  /** Without one it is a flat colour. "rounded", "circle", "check", "arrow" and "unknown" are stand-ins for one. */
  readonly sprite?: SpriteLook | "rounded" | "circle" | "check" | "arrow" | "unknown";
  /** The length in the node's units of one pixel of a border or a tile. Default the `Image`'s. */
  readonly unitsPerPixel?: number;
  /** Whether the middle of a sliced or tiled sprite is drawn. Default true. */
  readonly fillCenter?: boolean;
  /** The share that shows, from an edge, or round the centre starting at that edge. Default all. */
  readonly fill?: { readonly amount: number; readonly from: keyof Edges; readonly turn?: "clockwise" | "counter" };
}

export interface TextStyle {
  readonly color?: Color;
  readonly fontSize?: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
}

/** Characters of one line that share a style. */
export interface TextRun extends TextStyle {
  readonly text: string;
  readonly x: number;
  readonly width: number;
}

/** In the node's units, from its top-left corner, with y down. */
export interface PlacedLine {
  readonly top: number;
  readonly baseline: number;
  readonly bottom: number;
  readonly runs: readonly TextRun[];
}

export interface TextLook extends TextStyle {
  readonly fontFamily?: string;
  /** The font's file, as a `data:` URL. */
  readonly fontUrl?: string;
  /** Where the lines of the node's `Text` sit in its box: x from 0 (left) to 1, y from 0 (top) to 1. Default 0 and 0. */
  readonly align?: Vector2;
  /** For text that the caller has set itself, in place of the `Text`'s lines and of `align`. */
  readonly lines?: readonly PlacedLine[];
  /** With `lines`: the first word that wrapping had to split. */
  readonly splitWord?: string;
  /** Whether it is meant to be larger than its box. Default false. */
  readonly mayOverflow?: boolean;
}

/** What a node shows, which layout does not know. With neither `image` nor `text` it draws nothing itself. */
export interface Look {
  readonly image?: ImageLook;
  readonly text?: TextLook;
  /** Whether it can be pressed, dragged or typed into. Default false. */
  readonly control?: boolean;
  /** Of the node and all below it. Default 1. */
  readonly opacity?: number;
}

/** Undefined means that nothing is known: the node is then judged by its components, and may be drawn. */
export type LookOf = (node: RectTransform) => Look | undefined;
