import { computed } from "@preact/signals-core";
import { createElement, Fragment, useContext, useMemo, type ReactElement, type ReactNode } from "react";
import { boxRecipe, FallbackFitter, Fitter, keepingOf, labelRecipe, linearRecipe, tableRecipe } from "../index.js";
import type { BoxOptions, Ingredient, LabelOptions, MaybeSignal, Recipe, RowOptions, TableOptions } from "../index.js";
import { useDeclaredComponent } from "./as-element.js";
import { inCanvas, RectContext, useNode } from "./context.js";
import type { Keep } from "./declared-rect.js";
import { useDeclaredRect, type RectProps, type Tag } from "./rect.js";
import { Text } from "./text.js";

/** A shorthand's options, each a value or a signal, and what else a `<Rect>` takes. */
export type ShorthandProps<Options, T extends Tag = "div"> = Omit<Options, "components" | "parent"> &
  Omit<RectProps<T>, keyof Options>;

function Part({ type, options }: { readonly type: Ingredient[0]; readonly options: object }): null {
  useDeclaredComponent(type, options as never);
  return null;
}

/** A `<SafeArea>` among the children would stand aside for any other fitter, even this one. */
function Fallback({ options }: { readonly options: object }): null {
  const node = useNode();
  const enabled = useMemo(
    () => computed(() => !node.components.value.some((each) => each instanceof Fitter && each.standsAside)),
    [node],
  );
  useDeclaredComponent(FallbackFitter, { ...options, enabled });
  return null;
}

function partOf([type, options]: Ingredient): ReactElement {
  const key = type.schema.type;
  return createElement(type === FallbackFitter ? Fallback : Part, { type, options, key });
}

const keep: Keep = (fields) => (fields.sizeDelta ?? fields.anchorMin ?? fields.anchorMax) && partOf(keepingOf(fields));

function Shorthand({ rest, components, isContainer }: Recipe & { readonly isContainer?: boolean }): ReactElement {
  const parent = inCanvas(useContext(RectContext), "<Box>, <Row>, <Column>, <Table> or <Label>");
  return useDeclaredRect(
    rest as RectProps,
    parent,
    parent.options,
    components.map(partOf),
    isContainer ? keep : undefined,
  );
}

export function renderRecipe(recipe: Recipe): ReactElement {
  return createElement(Shorthand, recipe);
}

function renderContainer(recipe: Recipe): ReactElement {
  return createElement(Shorthand, { ...recipe, isContainer: true });
}

export function Box<T extends Tag = "div">(props: ShorthandProps<BoxOptions, T>): ReactElement {
  return renderContainer(boxRecipe(props as BoxOptions, "children" in props));
}

export function Row<T extends Tag = "div">(props: ShorthandProps<RowOptions, T>): ReactElement {
  return renderContainer(linearRecipe("row", props as RowOptions));
}

export function Column<T extends Tag = "div">(props: ShorthandProps<RowOptions, T>): ReactElement {
  return renderContainer(linearRecipe("column", props as RowOptions));
}

export function Table<T extends Tag = "div">(props: ShorthandProps<TableOptions, T>): ReactElement {
  return renderContainer(tableRecipe(props as TableOptions));
}

/** Its element needs the measurer's font. */
export function Label<T extends Tag = "div">(
  props: ShorthandProps<LabelOptions, T> & { readonly text: MaybeSignal<string> },
): ReactElement {
  const { text, children, ...options } = props;
  const { rest, components } = labelRecipe(text, options as LabelOptions);
  const [[, own], ...others] = components;
  const content = createElement(Fragment, null, createElement(Text, own), children as ReactNode);
  return renderRecipe({ rest: { ...rest, children: content } as object, components: others });
}
