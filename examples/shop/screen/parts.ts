import type { ReadonlySignal, Signal } from "@preact/signals-core";
import type { RectTransform, TextMeasurer } from "rect-signals";
import type { Shape } from "../catalogue.js";
import type { Game } from "../game.js";

export const FONTS = {
  title: { size: 20, weight: 700, lineHeight: 26 },
  strong: { size: 14, weight: 700, lineHeight: 20 },
  body: { size: 14, weight: 400, lineHeight: 20 },
  small: { size: 12, weight: 400, lineHeight: 16 },
} as const;

export type Font = (typeof FONTS)[keyof typeof FONTS];

/** What each piece of the screen is built from. */
export interface Context {
  readonly game: Game;
  /** The options that set a label in each font. */
  readonly fonts: Record<keyof typeof FONTS, { readonly measurer: TextMeasurer; readonly textStyle: string }>;
  readonly size: ReadonlySignal<{ readonly width: number; readonly height: number }>;
  readonly landscape: ReadonlySignal<boolean>;
  readonly focus: Signal<RectTransform | null>;
}

/** By name, without `aria-`. */
export type Aria = Record<string, string | number | boolean>;

/** What a node looks like and does, for whoever draws it. */
export interface Part {
  readonly style?: string;
  readonly icon?: Shape | "coin" | "left" | "right" | "down";
  readonly rarity?: number;
  /** For assistive technology. */
  readonly role?: string;
  readonly aria?: () => Aria;
  readonly press?: () => void;
  /** A slider's, from 0 to 100. */
  readonly level?: Signal<number>;
  /** A menu's. It keeps the arrow keys to itself until then. */
  readonly close?: () => void;
}

const parts = new WeakMap<RectTransform, Part>();

export function part(what: Part | string, node: RectTransform): RectTransform {
  parts.set(node, typeof what === "string" ? { style: what } : what);
  return node;
}

export const partOf = (node: RectTransform): Part => parts.get(node) ?? {};

export const isControl = (node: RectTransform): boolean => Boolean(partOf(node).press ?? partOf(node).level);
