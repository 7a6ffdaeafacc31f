import { RectTransform } from "rect-signals";

export const named = (length) => Array.from({ length }, (_, i) => new RectTransform({ name: `${i}` }));

// The names in a tree of nodes and in a tree of their views, nested alike so that the two can be compared.
export const ofNode = (node) => [node.name.value, node.children.value.map(ofNode)];
export const ofView = (view) => [view.node.name.value, view.children.map(ofView)];
