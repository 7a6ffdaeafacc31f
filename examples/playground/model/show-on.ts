import { listNodes, SafeArea, setScreenSize, type Edges, type RectTransform, type Vector2 } from "rect-signals";

export interface Screen {
  readonly size: Vector2;
  /** Without them, each SafeArea keeps its own. */
  readonly insets?: Edges;
}

export function safeAreasIn(tree: RectTransform): SafeArea[] {
  return listNodes(tree).flatMap(({ node }) => node.getComponent(SafeArea) ?? []);
}

export function showOn(tree: RectTransform, { size, insets }: Screen): void {
  setScreenSize(tree, size);
  if (insets !== undefined) for (const area of safeAreasIn(tree)) area.insets.value = insets;
}
