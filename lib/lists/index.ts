export * from "./bind-children.js";
export { virtualListOf } from "./list-in.js";
export type { ListPlace } from "./list-place.js";
export type { VirtualListOptions } from "./list-settings.js";
export type { CreateRow, ListRow } from "./row.js";
export type { IndexRange } from "./row-window.js";
export * from "./virtual-list.js";
