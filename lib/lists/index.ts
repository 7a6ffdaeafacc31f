export * from "./bind-children.js";
export type { VirtualListOptions } from "./list-settings.js";
export type { CreateRow, ListRow } from "./row.js";
export * from "./virtual-list.js";
