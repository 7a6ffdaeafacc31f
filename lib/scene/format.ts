import type { OptionValues } from "../transform/define-component.js";
import type { rectTransformOptions } from "../transform/node-fields.js";

export const SCENE_VERSION = 1;

export interface SceneComponent {
  readonly type: string;
  readonly enabled?: boolean;
  readonly [option: string]: unknown;
}

export interface SceneNode extends Partial<OptionValues<typeof rectTransformOptions>> {
  readonly components?: readonly SceneComponent[];
  readonly children?: readonly SceneNode[];
}

export interface Scene {
  readonly version: typeof SCENE_VERSION;
  readonly root: SceneNode;
}

/** The scene entry that each component from a user's factory was made from. */
export const origins: WeakMap<object, SceneComponent> = /* @__PURE__ */ new WeakMap();
