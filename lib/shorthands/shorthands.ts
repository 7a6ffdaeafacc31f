import { Signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import { FallbackFitter } from "../content/fallback-fitter.js";
import { LayoutElement } from "../components/layout-element.js";
import { Fitter } from "../layout/fitter.js";
import { LayoutGroup } from "../layout/layout-group.js";
import { LayoutSource } from "../layout/layout-source.js";
import type { MaybeSignal } from "../transform/component.js";
import { layoutEffect } from "../transform/layout-effect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { isRecord, refusal, show, unsuitable } from "../values/options.js";
import type { BoxOptions, LabelOptions, RowOptions, TableOptions } from "./options.js";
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

function nodesOf(name: string, child: Child): RectTransform[] {
  if (child instanceof RectTransform) return [child];
  if (child instanceof Signal) return nodesOf(name, child.value);
  if (Array.isArray(child)) return child.flatMap((each) => nodesOf(name, each));
  if (!child) return [];
  throw unsuitable("nodes, with any text in a label()", child, { describe: () => ({ label: name }) }, "children");
}

/** A group would shrink a node with nothing to measure to nothing. So it keeps its size, or its anchors if it has some. */
function keepAsGiven(node: RectTransform): void {
  if (node.components.value.some((each) => each instanceof LayoutSource || each instanceof LayoutGroup)) return;
  const isPinned =
    node.drivenProperties.value === 0 &&
    [node.anchorMin.value, node.anchorMax.value].some(({ x, y }) => x !== 0.5 || y !== 0.5);
  const { x, y } = node.sizeDelta.value;
  // Of a low priority, since a binding may yet give it something to measure.
  node.addComponent(
    new LayoutElement(isPinned ? { ignoreLayout: true } : { minWidth: x, minHeight: y, layoutPriority: -1 }),
  );
}

function make(name: string, { rest, components }: Recipe, children: readonly Child[] = []): RectTransform {
  const own = rest.components ?? [];
  if (!Array.isArray(own)) refuse(name, "components", `components must be an array, not ${show(own)}.`);
  if ("children" in rest) refuse(name, "children", "children go after the options, not among them.");
  // A fitter of the user's has the size to itself: a SafeArea would stand aside for any other.
  const isFitted = own.some((each) => each instanceof Fitter);
  const made = components.flatMap(([Type, options]) =>
    isFitted && Type === FallbackFitter ? [] : new Type(options as never),
  );
  const gather = (): RectTransform[] => {
    const nodes = nodesOf(name, children);
    untracked(() => nodes.forEach(keepAsGiven));
    return nodes;
  };
  const node = new RectTransform({ ...rest, components: [...made, ...own], children: untracked(gather) });
  if (hasSignal(children)) layoutEffect(node, () => node.setChildren(gather()));
  return node;
}

/** A node of some size or, given children, a column of them. */
export function box(options: BoxOptions = {}, ...children: Child[]): RectTransform {
  return make("box", boxRecipe(checked("box", options), children.length > 0), children);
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
