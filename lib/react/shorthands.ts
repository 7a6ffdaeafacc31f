import { createElement, type ReactElement, type ReactNode } from "react";
import { boxRecipe, labelRecipe, linearRecipe, tableRecipe } from "../index.js";
import type { BoxOptions, Ingredient, LabelOptions, MaybeSignal, Recipe, RowOptions, TableOptions } from "../index.js";
import { useComponent } from "./as-element.js";
import { Rect, type RectProps, type Tag } from "./rect.js";
import { Text } from "./text.js";

/** A shorthand's options, each a value or a signal, and what else a `<Rect>` takes. */
export type ShorthandProps<Options, T extends Tag = "div"> = Omit<Options, "components" | "parent"> &
  Omit<RectProps<T>, keyof Options>;

function Part({ ingredient: [type, options] }: { readonly ingredient: Ingredient }): null {
  useComponent(type, options as never);
  return null;
}

export function renderRecipe({ rest, components }: Recipe): ReactElement {
  const { children, ...props } = rest as { children?: ReactNode };
  const parts = components.map((ingredient) => {
    const [type, options] = ingredient;
    const key = type.schema.type;
    return key === "Text" ? createElement(Text, { ...options, key }) : createElement(Part, { ingredient, key });
  });
  return createElement(Rect, props, parts, children);
}

export function Box<T extends Tag = "div">(props: ShorthandProps<BoxOptions, T>): ReactElement {
  return renderRecipe(boxRecipe(props as BoxOptions, "children" in props));
}

export function Row<T extends Tag = "div">(props: ShorthandProps<RowOptions, T>): ReactElement {
  return renderRecipe(linearRecipe("row", props as RowOptions));
}

export function Column<T extends Tag = "div">(props: ShorthandProps<RowOptions, T>): ReactElement {
  return renderRecipe(linearRecipe("column", props as RowOptions));
}

export function Table<T extends Tag = "div">(props: ShorthandProps<TableOptions, T>): ReactElement {
  return renderRecipe(tableRecipe(props as TableOptions));
}

/** Its element needs the measurer's font. */
export function Label<T extends Tag = "div">(
  props: ShorthandProps<LabelOptions, T> & { readonly text: MaybeSignal<string> },
): ReactElement {
  const { text, ...options } = props;
  return renderRecipe(labelRecipe(text, options as LabelOptions));
}
