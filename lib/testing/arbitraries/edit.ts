import type { AnchorPreset, AnchorPresetOptions, Edge, SceneComponent, SceneNode, Vector2 } from "../../index.js";
import type { rectTransformOptions } from "../../index.js";

export type WritableField =
  keyof typeof rectTransformOptions | "width" | "height" | "offsetMin" | "offsetMax" | "localPosition";

/** `node` and `parent` count nodes in pre-order from the root, and wrap round, so that an edit suits any tree. */
export type NodeEdit = { readonly node: number } & (
  | { readonly kind: "field"; readonly field: WritableField; readonly value: unknown }
  | { readonly kind: "addComponent"; readonly component: SceneComponent }
  | { readonly kind: "removeComponent"; readonly index: number }
  | { readonly kind: "addChild"; readonly child: SceneNode; readonly index: number }
  | { readonly kind: "remove" }
  | { readonly kind: "setParent"; readonly parent: number; readonly keepInPlace: boolean }
  | { readonly kind: "setSiblingIndex"; readonly index: number }
  | { readonly kind: "reverseChildren" }
  | { readonly kind: "setPivot"; readonly pivot: Vector2 }
  | { readonly kind: "setAnchors"; readonly min: Vector2; readonly max: Vector2 }
  | { readonly kind: "setAnchorsToCorners" }
  | ({ readonly kind: "applyAnchorPreset" } & AnchorPreset & AnchorPresetOptions)
  | { readonly kind: "setInset"; readonly edge: Edge; readonly inset: number; readonly size: number }
  | { readonly kind: "read" }
);

/** `index` counts the tree's components of that type in pre-order, and wraps round. */
export interface OptionEdit {
  readonly kind: "option";
  readonly type: string;
  readonly index: number;
  readonly option: string;
  readonly value: unknown;
}

/** A change to a tree, as plain data. */
export type Edit = NodeEdit | OptionEdit | { readonly kind: "batch"; readonly edits: readonly Edit[] };
