import type { DrawOrder } from "../appearance/draw-order.js";
import type { LayoutTransition } from "../appearance/layout-transition.js";
import type { AspectRatioFitter } from "../components/aspect-ratio-fitter.js";
import type { CanvasScaler } from "../components/canvas-scaler.js";
import type { ContentSizeFitter } from "../components/content-size-fitter.js";
import type { GridLayoutGroup } from "../components/grid-layout-group.js";
import type { LayoutDirection } from "../components/layout-direction.js";
import type { LayoutElement } from "../components/layout-element.js";
import type {
  HorizontalLayoutGroup,
  LinearLayoutGroup,
  VerticalLayoutGroup,
} from "../components/linear-layout-group.js";
import type { MeasuredElement } from "../components/measured-element.js";
import type { VisualTransform } from "../components/visual-transform.js";
import type { OptionsOf } from "../content/options-of.js";
import type { HugContent } from "../scrolling/hug-content.js";
import type { RectMask } from "../scrolling/rect-mask.js";
import type { UnityInputField, UnityText } from "../typesetting/index.js";

export type AspectRatioFitterOptions = OptionsOf<typeof AspectRatioFitter>;
export type CanvasScalerOptions = OptionsOf<typeof CanvasScaler>;
export type ContentSizeFitterOptions = OptionsOf<typeof ContentSizeFitter>;
export type GridLayoutGroupOptions = OptionsOf<typeof GridLayoutGroup>;
export type HorizontalLayoutGroupOptions = OptionsOf<typeof HorizontalLayoutGroup>;
export type LayoutDirectionOptions = OptionsOf<typeof LayoutDirection>;
export type LayoutElementOptions = OptionsOf<typeof LayoutElement>;
export type LinearLayoutGroupOptions = OptionsOf<typeof LinearLayoutGroup>;
export type MeasuredElementOptions = OptionsOf<typeof MeasuredElement>;
export type VerticalLayoutGroupOptions = OptionsOf<typeof VerticalLayoutGroup>;
export type VisualTransformOptions = OptionsOf<typeof VisualTransform>;
export type DrawOrderOptions = OptionsOf<typeof DrawOrder>;
export type LayoutTransitionOptions = OptionsOf<typeof LayoutTransition>;
export type HugContentOptions = OptionsOf<typeof HugContent>;
export type RectMaskOptions = OptionsOf<typeof RectMask>;
export type UnityTextOptions = OptionsOf<typeof UnityText>;
export type UnityInputFieldOptions = OptionsOf<typeof UnityInputField>;
