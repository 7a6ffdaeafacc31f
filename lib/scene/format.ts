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

/** A copy of a component's entry that shares nothing with it. Most are flat, and need no slow deep clone. */
export function copyEntry(entry: object): Record<string, unknown> {
  const copy: Record<string, unknown> = { ...entry };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = structuredClone(copy[key]);
  return copy;
}
