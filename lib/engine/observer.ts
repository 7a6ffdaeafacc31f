import type { LayoutNode } from "./node.js";

export type Work = "create" | "write" | "measure" | "resize" | "arrange" | "place" | "callback" | "signal";

export type Observer = (work: Work, node: LayoutNode, field?: string) => void;

/** Null unless someone is profiling, so that counting costs one comparison. */
export let observer: Observer | null = null;

export function setObserver(next: Observer | null): void {
  observer = next;
}
