export { AXES, along, boundsOf, limit } from "./values/geometry.js";
export type { Axis, Corners, Edges, Rect, Vector2 } from "./values/geometry.js";
export { LayoutError } from "./values/layout-error.js";
export type { Matrix } from "./values/matrix.js";
export type { CustomOptionSpec, OptionEffect, OptionSpec, OptionSpecs } from "./values/options.js";

export type { Measure } from "./engine/contracts.js";
export type { Work } from "./engine/observer.js";
export { pathSteps } from "./engine/paths.js";
export { MAX_DEPTH } from "./engine/levels.js";

export { rehearse } from "./reactive/settle.js";

export { Component } from "./transform/component.js";
export type { MaybeSignal } from "./transform/component.js";
export type { ComponentSchema } from "./transform/component-schema.js";
export { defineComponent } from "./transform/define-component.js";
export { anchorPreset } from "./transform/anchor-presets.js";
export type { AnchorPreset, AnchorPresetOptions } from "./transform/anchor-presets.js";
export * from "./transform/layout-effect.js";
export { listNodes } from "./transform/list-nodes.js";
export type { NodeEntry } from "./transform/list-nodes.js";
export { rectTransformOptions } from "./transform/node-fields.js";
export { RectTransform } from "./transform/rect-transform.js";
export type { RectTransformOptions } from "./transform/rect-transform.js";
export type { AxisName, Edge } from "./transform/setters.js";
export { DrivenRectTransformTracker, DrivenTransformProperties } from "./transform/tracker.js";
export * from "./transform/utility.js";

export { Fitter, FitterPrecedence } from "./layout/fitter.js";
export {
  alignmentOn,
  childAlignmentOption,
  LayoutGroup,
  leadingPadding,
  paddingOption,
  totalPadding,
} from "./layout/layout-group.js";
export type { ChildAlignment, LayoutMember } from "./layout/layout-group.js";
export { LayoutSource } from "./layout/layout-source.js";
export * from "./layout/queries.js";

export * from "./components/aspect-ratio-fitter.js";
export * from "./components/canvas-scaler.js";
export * from "./components/content-size-fitter.js";
export * from "./components/grid-layout-group.js";
export * from "./components/layout-direction.js";
export * from "./components/layout-element.js";
export * from "./components/linear-layout-group.js";
export * from "./components/measured-element.js";
export { setScreenSize } from "./components/set-screen-size.js";
export * from "./components/visual-transform.js";

export * from "./scrolling/index.js";
export * from "./content/index.js";
export * from "./typesetting/index.js";
export * from "./lists/index.js";
export * from "./shorthands/index.js";
export * from "./render/index.js";

export type * from "./scene/component-options.js";
export { builtInComponents } from "./scene/built-ins.js";
export type { Scene, SceneComponent, SceneNode } from "./scene/format.js";
export { fromJSON } from "./scene/from-json.js";
export type { ComponentFactory, FromJSONOptions } from "./scene/from-json.js";
export { toJSON } from "./scene/to-json.js";

export { diagnose } from "./diagnostics/diagnose.js";
export type { Diagnostic } from "./diagnostics/diagnose.js";
export { explain } from "./diagnostics/explain.js";
export type { AxisExplanation, Explanation } from "./diagnostics/explain.js";
export * from "./diagnostics/peek.js";
export { observeWork } from "./diagnostics/observe-work.js";
export type { WorkListener } from "./diagnostics/observe-work.js";
