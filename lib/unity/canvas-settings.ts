import type { SceneComponent } from "../index.js";
import { asFinite, asPositive, type Fields } from "./fields.js";
import type { Script } from "./identify-scripts.js";
import type { Place } from "./place-nodes.js";

/** What a root canvas sets for all that is on it. */
export interface CanvasSettings {
  readonly referencePixelsPerUnit: number;
  /** Only in world space. */
  readonly dynamicPixelsPerUnit: number | undefined;
  readonly sortingOrder: number;
}

const SCALER = "CanvasScaler";
const MAX_SORTING_ORDER = 32767;
const PHYSICAL_SIZE = "2";
/** Centimetres, millimetres, inches, points and picas. */
const UNITS_PER_INCH = [2.54, 25.4, 1, 72, 6];

/** On a canvas of physical size, a sprite's pixel is a dot at the Default Sprite DPI. */
function physicalShare({ m_UiScaleMode, m_PhysicalUnit, m_DefaultSpriteDPI }: Fields): number {
  if (m_UiScaleMode !== PHYSICAL_SIZE) return 1;
  return (UNITS_PER_INCH[Number(m_PhysicalUnit)] ?? 72) / asPositive(m_DefaultSpriteDPI, 96);
}

export function canvasSettingsOf({ canvas, isScreen }: Place, scripts: readonly Script[]): CanvasSettings {
  const scaler = scripts.filter(({ kind, isEnabled }) => kind === SCALER && isEnabled).at(-1)?.fields ?? {};
  return {
    referencePixelsPerUnit: asPositive(scaler.m_ReferencePixelsPerUnit, 100) * (isScreen ? physicalShare(scaler) : 1),
    sortingOrder: asFinite(canvas?.m_SortingOrder, 0),
    dynamicPixelsPerUnit: canvas && !isScreen ? asPositive(scaler.m_DynamicPixelsPerUnit, 1) : undefined,
  };
}

/** A screen needs a scaler to take its size. On a canvas that is nested or in world space, one does nothing. */
export function withScaler(components: SceneComponent[], isScreen: boolean): SceneComponent[] {
  const others = components.filter(({ type }) => type !== SCALER);
  if (!isScreen) return others;
  return others.length < components.length ? components : [...others, { type: SCALER }];
}

export const isPhysicalScaler = ({ type, enabled, uiScaleMode }: SceneComponent): boolean =>
  type === SCALER && enabled !== false && uiScaleMode === "constantPhysicalSize";

/** A nested canvas that sorts itself above its root is drawn over the rest, and out of their masks. */
export function drawOrderOf({ canvas, parent }: Place, root: CanvasSettings): SceneComponent[] {
  if (!parent || canvas === parent.canvas || canvas?.m_OverrideSorting !== "1") return [];
  const order = Math.min(Math.round(asFinite(canvas.m_SortingOrder, 0)), MAX_SORTING_ORDER);
  return order > root.sortingOrder ? [{ type: "DrawOrder", order, lifted: true }] : [];
}
