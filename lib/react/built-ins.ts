import * as core from "../index.js";
import { asElement, useComponent, type ComponentProps } from "./as-element.js";
import { useScreen } from "./context.js";

export const AspectRatioFitter = /* @__PURE__ */ asElement(core.AspectRatioFitter);
export const CanvasScaler = /* @__PURE__ */ asElement(core.CanvasScaler);
export const ContentSizeFitter = /* @__PURE__ */ asElement(core.ContentSizeFitter);
export const DrawOrder = /* @__PURE__ */ asElement(core.DrawOrder);
export const FallbackFitter = /* @__PURE__ */ asElement(core.FallbackFitter);
export const FlexElement = /* @__PURE__ */ asElement(core.FlexElement);
export const FlowLayoutGroup = /* @__PURE__ */ asElement(core.FlowLayoutGroup);
export const GridLayoutGroup = /* @__PURE__ */ asElement(core.GridLayoutGroup);
export const HorizontalLayoutGroup = /* @__PURE__ */ asElement(core.HorizontalLayoutGroup);
export const HugContent = /* @__PURE__ */ asElement(core.HugContent);
export const Image = /* @__PURE__ */ asElement(core.Image);
export const LayoutDirection = /* @__PURE__ */ asElement(core.LayoutDirection);
export const LayoutElement = /* @__PURE__ */ asElement(core.LayoutElement);
export const LayoutTransition = /* @__PURE__ */ asElement(core.LayoutTransition);
export const LinearLayoutGroup = /* @__PURE__ */ asElement(core.LinearLayoutGroup);
export const MeasuredElement = /* @__PURE__ */ asElement(core.MeasuredElement);
export const Popover = /* @__PURE__ */ asElement(core.Popover);
export const RectMask = /* @__PURE__ */ asElement(core.RectMask);
export const ScrollRect = /* @__PURE__ */ asElement(core.ScrollRect);
export const TableCell = /* @__PURE__ */ asElement(core.TableCell);
export const TableLayoutGroup = /* @__PURE__ */ asElement(core.TableLayoutGroup);
export const VerticalLayoutGroup = /* @__PURE__ */ asElement(core.VerticalLayoutGroup);
export const VisualTransform = /* @__PURE__ */ asElement(core.VisualTransform);

/** Its `insets` default to the screen's. */
export function SafeArea(props: ComponentProps<typeof core.SafeArea>): null {
  const { insets } = useScreen();
  useComponent(core.SafeArea, { ...props, insets: props.insets ?? insets });
  return null;
}
