import { LayoutGroup, type RectTransform } from "../../index.js";
import type { LookOf } from "../../testing/look.js";
import type { LoadedScene } from "../load-file.js";
import { Pools } from "./pools.js";

export type Undo = () => void;

/** Sets signals, and returns the way to put them back. */
export function assign<T>(signals: readonly { value: T }[], value: T): Undo {
  const before = signals.map((signal) => signal.value);
  for (const signal of signals) signal.value = value;
  return () => signals.forEach((signal, index) => (signal.value = before[index]));
}

export const hasGroup = (node: RectTransform | null): boolean =>
  node?.getComponent(LayoutGroup)?.enabled.value ?? false;

/** A node and those above it, nearest first. */
export function lineageOf(node: RectTransform): RectTransform[] {
  const lineage = [];
  for (let each: RectTransform | null = node; each !== null; each = each.parent.value) lineage.push(each);
  return lineage;
}

const isShrunk = ({ localScale: { value }, parent }: RectTransform): boolean =>
  parent.value !== null && value.x * value.y === 0;

/** A node that waits to be shown: it is inactive, faded out or scaled to nothing. Or else the root. */
export interface Panel {
  readonly node: RectTransform;
  /** Those that are shown with it, itself first. */
  readonly members: readonly RectTransform[];
  readonly inner: readonly Panel[];
}

/** Shows and hides the panels of a scene, as its game would. */
export class Panels {
  readonly root: Panel;
  private readonly faded: Set<RectTransform>;

  constructor(scene: LoadedScene) {
    this.faded = new Set(scene.faded);
    this.root = this.panelAt(scene.root);
  }

  isHidden(node: RectTransform): boolean {
    return !node.active.value || this.faded.has(node) || isShrunk(node);
  }

  /** Shows a node, with whatever hides it from above. */
  show(node: RectTransform): Undo {
    const hidden = lineageOf(node).filter((each) => this.isHidden(each));
    const faded = hidden.filter((each) => this.faded.delete(each));
    const undos = [
      assign(
        hidden.map(({ active }) => active),
        true,
      ),
      assign(
        hidden.filter(isShrunk).map(({ localScale }) => localScale),
        { x: 1, y: 1 },
      ),
    ];
    return () => {
      for (const undo of undos) undo();
      for (const each of faded) this.faded.add(each);
    };
  }

  /** Calls `visit` with each panel, while it and those round it are shown and no other is. */
  each(visit: (panel: Panel) => void, panel: Panel = this.root): void {
    const undo = this.show(panel.node);
    visit(panel);
    const pools = new Pools(panel.inner.map(({ node }) => node));
    for (const inner of panel.inner) {
      const takeBack = pools.lend(inner.node);
      this.each(visit, inner);
      takeBack();
    }
    pools.restore();
    undo();
  }

  /** Looks that follow which panels are faded in. */
  fading(lookOf: LookOf): LookOf {
    return (node) => {
      const look = lookOf(node);
      if (this.faded.has(node)) return { opacity: 0 };
      return look?.opacity === 0 ? { ...look, opacity: 1 } : look;
    };
  }

  private panelAt(node: RectTransform): Panel {
    const [members, inner] = [[node], new Array<Panel>()];
    const gather = (parent: RectTransform): void => {
      for (const child of parent.children.value) {
        if (this.isHidden(child)) {
          inner.push(this.panelAt(child));
        } else {
          members.push(child);
          gather(child);
        }
      }
    };
    gather(node);
    return { node, members, inner };
  }
}
