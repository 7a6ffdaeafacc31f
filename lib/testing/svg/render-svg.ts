import { untracked } from "@preact/signals-core";
import type { RectTransform, Vector2 } from "../../index.js";
import { checkKeys, invalid } from "../options.js";
import { SvgAssets } from "./assets.js";
import { composePage } from "./compose-page.js";
import { drawView, type ViewOptions } from "./draw-view.js";

export interface RenderSvgOptions extends ViewOptions {
  /** Pixels for each world unit. Default 1, or less to fit 1280 by 960. Text and gizmos keep their size. */
  readonly scale?: number;
  /** Collects the sprites and fonts, for a page of many pictures to hold once. By default each picture holds its own. */
  readonly assets?: SvgAssets;
}

export function scaleToFit({ x, y }: Vector2): number {
  return Math.min(1, 1280 / x, 960 / y);
}

/** Draws a subtree as it is laid out now, as a standalone SVG document. */
export function renderSvg(root: RectTransform, options: RenderSvgOptions = {}): string {
  const known = ["names", "anchors", "pivots", "driven", "inactive", "findings", "insets", "title", "scale"];
  checkKeys("renderSvg", options, [...known, "lookOf", "wireframe", "assets"]);
  const { scale, assets = new SvgAssets() } = options;
  if (scale !== undefined && !(scale > 0 && scale < Infinity)) throw invalid("renderSvg", "scale", "above 0", scale);
  const view = untracked(() => drawView(root, scale === undefined ? scaleToFit : () => scale, options, assets));
  return composePage([view], options, options.assets ? "" : assets.toDefs());
}
