export { bindContainer } from "./bind-container.js";
export { bindRoot } from "./bind-root.js";
export { bindSprite } from "./bind-sprite.js";
export type { AnySprite } from "./bind-sprite.js";
export { bindText } from "./bind-text.js";
export type { TextOptions } from "./bind-text.js";
export { bindTree } from "./bind-tree.js";
