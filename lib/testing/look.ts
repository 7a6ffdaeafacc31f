import type { Edges, Rect, RectTransform, TextLine, Vector2 } from "../index.js";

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
  /** Whether the middle of a sliced or tiled sprite is drawn. Default true. */
  readonly fillCenter?: boolean;
  /** The share that shows, from an edge, or round the centre starting at that edge. Default all. */
  readonly fill?: { readonly amount: number; readonly from: keyof Edges; readonly turn?: "clockwise" | "counter" };
}

/** How the node's `Text` is drawn at the node's present size. */
export interface TextLook {
  readonly color?: Color;
  readonly fontSize?: number;
  readonly fontFamily?: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** Where the lines sit in the box: x from 0 (left) to 1, y from 0 (top) to 1. Default the top left. */
  readonly align?: Vector2;
  readonly margin?: Edges;
  /** Default the `Text`'s own. Give both where they differ, as when the font shrinks to fit. */
  readonly lines?: readonly TextLine[];
  readonly lineHeight?: number;
  /** Whether what does not fit is left undrawn. Default false. */
  readonly truncates?: boolean;
  /** Whether it is meant to be longer than its box, as with an ellipsis. Default false. */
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
