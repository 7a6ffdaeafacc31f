import type { TableLayoutGroupOptions } from "../content/table/table-layout-group.js";
import type { TextOptions } from "../content/text.js";
import type { AnchorPreset } from "../transform/anchor-presets.js";
import type { MaybeSignal } from "../transform/component.js";
import type { RectTransformOptions } from "../transform/rect-transform.js";
import type { Edges, Vector2 } from "../values/geometry.js";

export type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** A size, or undefined for none. */
export type Size = MaybeSignal<number | undefined>;

/** What every shorthand takes. */
export interface NodeOptions extends Omit<RectTransformOptions, "children" | "width" | "height"> {
  readonly width?: Size;
  readonly height?: Size;
  readonly minWidth?: Size;
  readonly minHeight?: Size;
  readonly maxWidth?: Size;
  readonly maxHeight?: Size;
  /** Its share of the room that is spare along its row or column. Default 0. */
  readonly grow?: MaybeSignal<number>;
  /** Pins it to its parent, and takes it out of the parent's group. */
  readonly anchor?: MaybeSignal<AnchorPreset>;
  readonly columnSpan?: MaybeSignal<number>;
  readonly rowSpan?: MaybeSignal<number>;
}

export type Align = "start" | "center" | "end" | "stretch" | "baseline";
export type Justify = "start" | "center" | "end" | "between" | "around" | "evenly";

export interface RowOptions extends NodeOptions {
  readonly padding?: MaybeSignal<number | Partial<Edges>>;
  readonly spacing?: MaybeSignal<number>;
  /** Across it. Default "start". */
  readonly align?: MaybeSignal<Align>;
  /** Along it. Default "start". */
  readonly justify?: MaybeSignal<Justify>;
}

export interface BoxOptions extends RowOptions {
  /** Default "column". */
  readonly direction?: MaybeSignal<"row" | "column">;
}

export interface TableOptions extends NodeOptions, Pick<TableLayoutGroupOptions, "columns" | "rows"> {
  readonly padding?: MaybeSignal<number | Partial<Edges>>;
  readonly spacing?: MaybeSignal<number | Vector2>;
  /** Each cell in its row. Default "stretch". */
  readonly align?: MaybeSignal<Exclude<Align, "baseline">>;
}

export interface LabelOptions extends NodeOptions, Omit<TextOptions, "text" | "maxWidth" | "enabled"> {}
