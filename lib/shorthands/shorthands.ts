import { Signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { FallbackFitter } from "../content/fallback-fitter.js";
import { Fitter } from "../layout/fitter.js";
import { LayoutGroup } from "../layout/layout-group.js";
import type { Component, MaybeSignal } from "../transform/component.js";
import { layoutEffect } from "../transform/layout-effect.js";
import { RectTransform, type RectTransformOptions } from "../transform/rect-transform.js";
import { isRecord, refusal, show, unsuitable } from "../values/options.js";
import type { BoxOptions, LabelOptions, RowOptions, TableOptions, Writable } from "./options.js";
import { keepAsShown, keepLateChildren } from "./plain-children.js";
import { boxRecipe, labelRecipe, linearRecipe, tableRecipe, type Recipe } from "./recipes.js";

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

function nodesOf(name: string, child: Child, nodes: RectTransform[] = []): RectTransform[] {
  if (child instanceof RectTransform) nodes.push(child);
  else if (Array.isArray(child)) for (const each of child) nodesOf(name, each, nodes);
  else if (child instanceof Signal) nodesOf(name, child.value, nodes);
  else if (child) {
    throw unsuitable("nodes, with any text in a label()", child, { describe: () => ({ label: name }) }, "children");
  }
  return nodes;
}

function gather(name: string, children: readonly Child[]): RectTransform[] {
  const nodes = nodesOf(name, children);
  untracked(() => nodes.forEach(keepAsShown));
  return nodes;
}

const isGroup = (component: Component): boolean => component instanceof LayoutGroup;

function make(name: string, { rest, components }: Recipe, children: readonly Child[] = []): RectTransform {
  const own = rest.components ?? [];
  if (!Array.isArray(own)) refuse(name, "components", `components must be an array, not ${show(own)}.`);
  if ("children" in rest) refuse(name, "children", "children go after the options, not among them.");
  // A fitter of the user's has the size to itself: a SafeArea would stand aside for any other.
  const isFitted = own.some((each) => each instanceof Fitter);
  const made: Component[] = [];
  for (const [Type, options] of components)
    if (!isFitted || Type !== FallbackFitter) made.push(new Type(options as never));
  made.push(...own);
  const options: Writable<RectTransformOptions> = rest;
  options.components = made;
  if (children.length > 0) options.children = untracked(() => gather(name, children));
  const node = new RectTransform(options);
  if (made.some(isGroup)) keepLateChildren(node);
  if (hasSignal(children)) layoutEffect(node, () => node.setChildren(gather(name, children)));
  return node;
}

/** A node of some size or, given children, a column of them, unless it brings another group. */
export function box(options: BoxOptions = {}, ...children: Child[]): RectTransform {
  const { components } = checked("box", options);
  const hasGroup = Array.isArray(components) && components.some(isGroup);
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
