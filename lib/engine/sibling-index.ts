import type { LayoutNode } from "./node.js";

/** Children that lie next to each other. */
type Run = LayoutNode[];

/** A full run is split in two. A look-up scans the runs and then one of them: 800 steps at most among 100,000. */
const FULL = 512;

/** A node's children by place and by name, which their linked list cannot give without a scan. Made on first use. */
export class SiblingIndex {
  private readonly runs: Run[] = [[]];
  private readonly runOf: Map<LayoutNode, Run> = new Map();
  private readonly byName: Map<string, Set<LayoutNode>> = new Map();

  static of(parent: LayoutNode): SiblingIndex {
    if (parent.siblingIndex === null) {
      parent.siblingIndex = new SiblingIndex();
      for (let child = parent.first; child !== null; child = child.next) parent.siblingIndex.add(child);
    }
    return parent.siblingIndex;
  }

  /** Call once the child is in the list. */
  add(child: LayoutNode): void {
    const run = child.previous === null ? this.runs[0] : this.runOf.get(child.previous)!;
    run.splice(run.lastIndexOf(child.previous!) + 1, 0, child);
    this.runOf.set(child, run);
    this.byName.set(child.name, (this.byName.get(child.name) ?? new Set()).add(child));
    if (run.length < FULL) return;
    const half = run.splice(FULL / 2);
    this.runs.splice(this.runs.indexOf(run) + 1, 0, half);
    for (const moved of half) this.runOf.set(moved, half);
  }

  delete(child: LayoutNode): void {
    const run = this.runOf.get(child)!;
    run.splice(run.indexOf(child), 1);
    if (run.length === 0 && this.runs.length > 1) this.runs.splice(this.runs.indexOf(run), 1);
    this.runOf.delete(child);
    const namesakes = this.byName.get(child.name)!;
    if (namesakes.delete(child) && namesakes.size === 0) this.byName.delete(child.name);
  }

  /** Null past the end. */
  at(index: number): LayoutNode | null {
    for (const run of this.runs) {
      if (index < run.length) return run[index];
      index -= run.length;
    }
    return null;
  }

  indexOf(child: LayoutNode): number {
    const own = this.runOf.get(child)!;
    let index = own.indexOf(child);
    for (let i = 0; this.runs[i] !== own; i++) index += this.runs[i].length;
    return index;
  }

  named(name: string): ReadonlySet<LayoutNode> | undefined {
    return this.byName.get(name);
  }
}
