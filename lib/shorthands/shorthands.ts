import { Signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { FallbackFitter } from "../content/fallback-fitter.js";
import { hasMeasure } from "../content/flex-element.js";
import { Fitter } from "../layout/fitter.js";
import { LayoutGroup } from "../layout/layout-group.js";
import { componentsOf } from "../transform/attachment.js";
import type { Component, MaybeSignal } from "../transform/component.js";
import { stateOf } from "../transform/handles.js";
import { layoutEffect } from "../transform/layout-effect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { isRecord, refusal, show, unsuitable } from "../values/options.js";
import type { BoxOptions, LabelOptions, RowOptions, TableOptions } from "./options.js";
import {
  boxRecipe,
  keepingOf,
  labelRecipe,
  linearRecipe,
  tableRecipe,
  type Ingredient,
  type Recipe,
} from "./recipes.js";

/** A node, a list or signal of children, or what `condition && node` gives in place of one. */
export type Child = RectTransform | false | null | undefined | 0 | "" | readonly Child[] | ReadonlySignal<Child>;

function refuse(label: string, field: string, problem: string): never {
  throw refusal({ describe: () => ({ label }) }, "invalid-value", field, problem);
}

function checked<Options>(name: string, options: Options): Options {
  if (isRecord(options) && !(options instanceof RectTransform)) return options;
  return refuse(name, "options", `options must be an object, before any children, not ${show(options)}.`);
}

function hasSignal(child: Child): boolean {
  return child instanceof Signal || (Array.isArray(child) && child.some(hasSignal));
}

function nodesOf(name: string, child: Child): RectTransform[] {
  if (child instanceof RectTransform) return [child];
  if (child instanceof Signal) return nodesOf(name, child.value);
  if (Array.isArray(child)) return child.flatMap((each) => nodesOf(name, each));
  if (!child) return [];
  throw unsuitable("nodes, with any text in a label()", child, { describe: () => ({ label: name }) }, "children");
}

const create = ([Type, options]: Ingredient): Component => new Type(options as never);

function keepAsGiven(node: RectTransform): void {
  if (componentsOf(stateOf(node)).some(hasMeasure)) return;
  const anchors = node.drivenProperties.value === 0 && {
    anchorMin: node.anchorMin.value,
    anchorMax: node.anchorMax.value,
  };
  node.addComponent(create(keepingOf({ ...anchors, sizeDelta: node.sizeDelta.value })));
}

function make(name: string, { rest, components }: Recipe, children: readonly Child[] = []): RectTransform {
  const own = rest.components ?? [];
  if (!Array.isArray(own)) refuse(name, "components", `components must be an array, not ${show(own)}.`);
  if ("children" in rest) refuse(name, "children", "children go after the options, not among them.");
  // A fitter of the user's has the size to itself: a SafeArea would stand aside for any other.
  const isFitted = own.some((each) => each instanceof Fitter);
  const made = components.filter(([Type]) => !isFitted || Type !== FallbackFitter).map(create);
  const gather = (): RectTransform[] => {
    const nodes = nodesOf(name, children);
    untracked(() => nodes.forEach(keepAsGiven));
    return nodes;
  };
  const node = new RectTransform(Object.assign(rest, { components: made.concat(own), children: untracked(gather) }));
  if (hasSignal(children)) layoutEffect(node, () => node.setChildren(gather()));
  return node;
}

/** A node of some size or, given children, a column of them, unless it brings another group. */
export function box(options: BoxOptions = {}, ...children: Child[]): RectTransform {
  const { components } = checked("box", options);
  const hasGroup = Array.isArray(components) && components.some((each) => each instanceof LayoutGroup);
  return make("box", boxRecipe(options, children.length > 0 && !hasGroup), children);
}

/** Children side by side. */
export function row(options: RowOptions = {}, ...children: Child[]): RectTransform {
  return make("row", linearRecipe("row", checked("row", options)), children);
}

/** Children one under another. */
export function column(options: RowOptions = {}, ...children: Child[]): RectTransform {
  return make("column", linearRecipe("column", checked("column", options)), children);
}

/** Children in the cells of a `TableLayoutGroup`. */
export function table(options: TableOptions = {}, ...children: Child[]): RectTransform {
  return make("table", tableRecipe(checked("table", options)), children);
}

/** A node with a `Text`. */
export function label(text: MaybeSignal<string>, options: LabelOptions = {}): RectTransform {
  return make("label", labelRecipe(text, checked("label", options)));
}
