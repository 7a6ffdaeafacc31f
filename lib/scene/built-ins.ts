import { DrawOrder } from "../appearance/draw-order.js";
import { LayoutTransition } from "../appearance/layout-transition.js";
import { AspectRatioFitter } from "../components/aspect-ratio-fitter.js";
import { CanvasScaler } from "../components/canvas-scaler.js";
import { ContentSizeFitter } from "../components/content-size-fitter.js";
import { FallbackFitter } from "../content/fallback-fitter.js";
import { GridLayoutGroup } from "../components/grid-layout-group.js";
import { LayoutDirection } from "../components/layout-direction.js";
import { LayoutElement } from "../components/layout-element.js";
import { HorizontalLayoutGroup, LinearLayoutGroup, VerticalLayoutGroup } from "../components/linear-layout-group.js";
import { VisualTransform } from "../components/visual-transform.js";
import { FlexElement } from "../content/flex-element.js";
import { FlowLayoutGroup } from "../content/flow-layout-group.js";
import { Image } from "../content/image.js";
import { Popover } from "../content/popover/popover.js";
import { SafeArea } from "../content/safe-area.js";
import { TableCell } from "../content/table/table-cell.js";
import { TableLayoutGroup } from "../content/table/table-layout-group.js";
import { Text } from "../content/text.js";
import { HugContent } from "../scrolling/hug-content.js";
import { RectMask } from "../scrolling/rect-mask.js";
import { ScrollRect } from "../scrolling/scroll-rect.js";
import type { ComponentSchema } from "../transform/component-schema.js";
import type { Component } from "../transform/component.js";
import { UnityInputField } from "../typesetting/unity-input-field.js";
import { UnityText } from "../typesetting/unity-text.js";

/** A component class that can be made from a scene's fields. */
export type SceneComponentClass = (new (options?: never) => Component) & {
  readonly schema: ComponentSchema;
  /** The reverse of a component's `toScene()`: turns an entry's fields, and `fromJSON`'s options, into its options. */
  fromScene?(fields: Record<string, unknown>, options: object): object;
};

/** Every component that scenes know without being told. */
export const builtInComponents: readonly SceneComponentClass[] = [
  LayoutElement,
  ContentSizeFitter,
  AspectRatioFitter,
  HorizontalLayoutGroup,
  VerticalLayoutGroup,
  LinearLayoutGroup,
  GridLayoutGroup,
  CanvasScaler,
  LayoutDirection,
  VisualTransform,
  RectMask,
  ScrollRect,
  HugContent,
  Text,
  Image,
  FlowLayoutGroup,
  SafeArea,
  TableLayoutGroup,
  TableCell,
  Popover,
  FlexElement,
  FallbackFitter,
  DrawOrder,
  UnityText,
  UnityInputField,
  LayoutTransition,
];
