import { createContext, useContext, type Context } from "react";
import type { ReadonlySignal } from "@preact/signals-core";
import { LayoutError, type Edges, type RectTransform } from "../index.js";
import type { DeclaredRect } from "./declared-rect.js";

/** What a `<Canvas>` knows of the screen that it is on. */
export interface Screen {
  readonly pixelRatio: ReadonlySignal<number>;
  /** The safe area's, in CSS pixels. */
  readonly insets: ReadonlySignal<Edges>;
}

// Neither value changes while its provider is mounted, so neither causes a render.
export const RectContext: Context<DeclaredRect | null> = /* @__PURE__ */ createContext<DeclaredRect | null>(null);
export const ScreenContext: Context<Screen | null> = /* @__PURE__ */ createContext<Screen | null>(null);

export function inCanvas<T>(value: T | null | undefined, user: string): T {
  if (value) return value;
  throw new LayoutError("no-canvas", `${user} must be used inside a <Canvas>.`);
}

/** The node of the nearest `<Rect>` or `<Canvas>` above. */
export function useNode(): RectTransform {
  return inCanvas(useContext(RectContext), "useNode").node;
}

export function useScreen(): Screen {
  return inCanvas(useContext(ScreenContext), "useScreen");
}
