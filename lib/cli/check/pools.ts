import type { RectTransform } from "../../index.js";
import type { Undo } from "./panels.js";

/** Fewer inactive siblings than this cost less to pass over than to take out. */
const MIN_POOL = 64;

/**
 * Takes crowds of inactive siblings out of their tree. Layout and the rules pass over a parent's every child, so
 * showing each of them in turn would take time in the square of their number.
 */
export class Pools {
  private readonly places: Map<RectTransform, { parent: RectTransform; index: number }> = new Map();
  private readonly undos: Undo[] = [];

  constructor(panels: readonly RectTransform[]) {
    for (const parent of new Set(panels.map((node) => node.parent.value!))) {
      if (parent.children.value.filter(({ active }) => !active.value).length >= MIN_POOL) this.takeFrom(parent);
    }
  }

  /** Puts a node back in its place for a while, if it was taken out. */
  lend(node: RectTransform): Undo {
    const place = this.places.get(node);
    place?.parent.addChild(node, place.index);
    return () => place && node.setParent(null);
  }

  restore(): void {
    for (const undo of this.undos) undo();
  }

  private takeFrom(parent: RectTransform): void {
    const children = parent.children.value;
    const names = children.map(({ name }) => name.value);
    const rename = (to: readonly string[]): void => children.forEach(({ name }, index) => (name.value = to[index]));
    // A shared name has its index in its path, which must not change as its siblings come and go.
    rename(children.map(({ path }) => path.slice(parent.path.length + 1)));
    const kept: RectTransform[] = [];
    for (const child of children) {
      if (child.active.value) kept.push(child);
      else this.places.set(child, { parent, index: kept.length });
    }
    parent.setChildren(kept);
    this.undos.push(() => {
      parent.setChildren(children);
      rename(names);
    });
  }
}
