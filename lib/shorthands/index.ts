export type { Align, BoxOptions, Justify, LabelOptions, RowOptions, TableOptions } from "./options.js";
export * from "./recipes.js";
export * from "./shorthands.js";
