// What a file says of a node besides its layout: where it was written, what it draws, and what takes input.

import type { Edges, ImageType, Rect, RectTransform, Vector2 } from "../../index.js";

/** Each part is from 0 to 1. */
export interface Color {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

export interface SourceLine {
  /** A path in the project. Empty when it is not known. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

/** Sizes are in the source image's pixels. What is not known is undefined. */
export interface Sprite {
  readonly size?: Vector2;
  readonly border?: Edges;
  readonly pixelsPerUnit: number;
  /** Why the size and border are only close, or not known. */
  readonly doubt?: string;
  /** The path of its image in the project, and that image's size. */
  readonly file?: string;
  readonly textureSize?: Vector2;
  /** Its part of the image, from the bottom-left corner. */
  readonly rect?: Rect;
  /** The name of a sprite that is built into Unity, such as `UISprite` or `Knob`. It has no file. */
  readonly builtIn?: string;
}

interface GraphicBase {
  /** Its own colour, tinted by its control's state. Multiply its alpha by the node's `alpha`. */
  readonly color: Color;
}

/** An Image or a RawImage. With no sprite it fills its rectangle. */
export interface ImageGraphic extends GraphicBase {
  readonly kind: "image";
  readonly sprite?: Sprite;
  readonly imageType: ImageType;
  readonly preserveAspect: boolean;
  readonly fillCenter: boolean;
  /** The length in the node's units of one pixel of a border or a tile. */
  readonly unitsPerPixel: number;
  /** Of a filled image. `origin` is Unity's number: 0 is left, or bottom. */
  readonly fill?: {
    readonly method: "horizontal" | "vertical" | "radial90" | "radial180" | "radial360";
    readonly amount: number;
    readonly origin: number;
    readonly clockwise: boolean;
  };
}

/** Characters of one line that share a style. `x` is from the node's left edge. */
export interface TextRun {
  readonly text: string;
  readonly x: number;
  readonly width: number;
  readonly fontSize: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly color: Color;
}

/** In the node's units, from its top-left corner, with y down. */
export interface DrawnLine {
  readonly text: string;
  readonly x: number;
  readonly width: number;
  readonly top: number;
  readonly baseline: number;
  readonly bottom: number;
  readonly runs: readonly TextRun[];
}

export interface TextLayout {
  /** After auto-size or best fit. */
  readonly fontSize: number;
  /** Aligned, and without those that the overflow mode hides. */
  readonly lines: readonly DrawnLine[];
  readonly hiddenLines: number;
  /** How far its lines, hidden ones too, reach out of the node. 0 when they fit. */
  readonly excess: Vector2;
  /** The first word that wrapping had to split. */
  readonly splitWord?: string;
  /** What is wrong, in words, if the text overflows and is not meant to. With a guessed font: if no font could fit. */
  readonly problem?: string;
}

export interface TextGraphic extends GraphicBase {
  readonly kind: "text";
  /** As shown: without markup, and in the case that its style gives it. */
  readonly text: string;
  /** `file` is the path of a TTF or OTF in the project. */
  readonly font: { readonly family: string; readonly file?: string; readonly isGuess: boolean };
  readonly alignment: { readonly x: "left" | "center" | "right"; readonly y: "top" | "middle" | "bottom" };
  readonly overflowMode: "overflow" | "ellipsis" | "masking" | "truncate" | "scrollRect" | "page" | "linked";
  /** Sets the text in a node, at that node's size and canvas scale of the moment. */
  layOut(node: RectTransform): TextLayout;
}

/** A script of the project's that draws in a way of its own. */
export interface CustomGraphic extends GraphicBase {
  readonly kind: "custom";
}

export type Graphic = ImageGraphic | TextGraphic | CustomGraphic;

/** Where a node was written. */
export interface Origin {
  /** Unique in the file, and kept when the node is renamed or moved: the fileIDs of its instances, then its own. */
  readonly id: string;
  /** Its GameObject, which may be in a nested prefab. */
  readonly source: SourceLine;
  /** In the imported file: the line of its GameObject, or of the instance that brings it in. */
  readonly line: number;
  /** The prefabs that it is the root of an instance of: a variant first, then its base. */
  readonly prefabs: readonly { readonly guid: string; readonly file: string }[];
}

export interface NodeFacts extends Origin {
  /** Of a Canvas on this node. */
  readonly canvas?: {
    readonly renderMode: "overlay" | "camera" | "world";
    readonly sortingOrder: number;
    readonly overrideSorting: boolean;
  };
  /** Of the CanvasGroups on it and above it, multiplied. 0 under a disabled Canvas. */
  readonly alpha: number;
  /** What it draws. A disabled graphic, and one that only shapes a mask, draw nothing. */
  readonly graphic?: Graphic;
  /** Whether its graphic, seen or not, stops a pointer. CanvasGroups count. */
  readonly isRaycastTarget: boolean;
  /** An enabled Selectable. `type` is its script's name, such as `Button`. CanvasGroups count in `interactable`. */
  readonly control?: { readonly type: string; readonly interactable: boolean };
  /** Its part in a control above it, which shows, hides or moves it. */
  readonly part?: "fill" | "handle" | "checkmark" | "placeholder" | "inputText" | "template";
  /** The names, or else the ids, of its enabled scripts that have no mapping, and "Animator" if it is animated. */
  readonly scripts: readonly string[];
  /** The names of the unmapped scripts whose fields refer to it, and which may show, hide or move it. */
  readonly referredBy: readonly string[];
  /** The name of a layout script with no mapping that sets its rectangle. Its numbers, and those below, are unknown. */
  readonly drivenBy?: string;
  /** Why its preferred size is a guess, where layout uses that size. */
  readonly guess?: string;
}
