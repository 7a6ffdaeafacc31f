import { batch, untracked } from "@preact/signals-core";
import type { Measure } from "../engine/contracts.js";
import { totalPadding } from "../layout/layout-group.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import type { OptionsOf } from "./options-of.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { along, type Axis, type Rect } from "../values/geometry.js";
import { keepRect } from "../values/results.js";
import { refusal } from "../values/options.js";

const TYPES = ["simple", "sliced", "tiled", "filled"] as const;

export type ImageType = (typeof TYPES)[number];

function usesBorder(type: ImageType): boolean {
  return type === "sliced" || type === "tiled";
}

/** Prefers its sprite's size or, when sliced or tiled, the sum of its borders. It draws nothing. */
export class Image
  extends /* @__PURE__ */ defineComponent(LayoutSource, "Image", {
    spriteSize: { kind: "vector", default: { x: 0, y: 0 }, min: 0, affects: "layout" },
    border: { kind: "edges", default: { left: 0, right: 0, top: 0, bottom: 0 }, min: 0, affects: "layout" },
    imageType: { kind: "enum", values: TYPES, default: "simple", affects: "layout" },
    pixelsPerUnit: { kind: "number", default: 100, above: 0, affects: "layout" },
    referencePixelsPerUnit: { kind: "number", default: 100, above: 0, affects: "layout" },
    preserveAspect: { kind: "boolean", default: false, affects: "layout" },
  })
{
  /** Gives the node the whole sprite's size, and collapses its anchors onto `anchorMin`. With no sprite it does nothing. */
  setNativeSize(): void {
    untracked(() => {
      const node = this.#nodeFor("setNativeSize");
      const { x, y } = this.spriteSize.value;
      if (x === 0 && y === 0) return;
      batch(() => {
        node.sizeDelta.value = { x: this.#toUnits(x), y: this.#toUnits(y) };
        node.anchorMax.value = node.anchorMin.value;
      });
    });
  }

  /** Where the picture goes, in the space of the node's `rect`. An effect that calls this follows it. */
  getDrawnRect(): Rect {
    const node = this.#nodeFor("getDrawnRect");
    const rect = node.rect.value;
    const sprite = this.spriteSize.value;
    if (!this.preserveAspect.value || usesBorder(this.imageType.value) || sprite.x * sprite.y === 0) return rect;
    const fit = (size: number, most: number): number => Math.sign(size) * Math.min(Math.abs(size), Math.abs(most));
    const width = fit(rect.width, (rect.height * sprite.x) / sprite.y);
    const height = fit(rect.height, (rect.width * sprite.y) / sprite.x);
    const pivot = node.pivot.value;
    return keepRect(rect, -pivot.x * width, -pivot.y * height, width, height);
  }

  protected measure(axis: Axis): Measure {
    const { imageType, border, spriteSize } = this.settings;
    const pixels = usesBorder(imageType) ? totalPadding(axis, border) : along(spriteSize, axis);
    return { min: 0, preferred: this.#toUnits(pixels) };
  }

  #toUnits(pixels: number): number {
    return (pixels * this.settings.referencePixelsPerUnit) / this.settings.pixelsPerUnit;
  }

  #nodeFor(method: string): RectTransform {
    if (this.node !== null) return this.node;
    throw refusal(this, "not-attached", method, `${method} needs a node. Add the image to one first.`);
  }

  override get heightFromWidth(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }

  /** @internal */
  static get isInert(): boolean {
    return this === Image;
  }
}

export type ImageOptions = OptionsOf<typeof Image>;
