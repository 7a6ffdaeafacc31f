import { effect, untracked, type Signal } from "@preact/signals-core";
import { bindElement } from "../dom/index.js";
import { DrivenTransformProperties as Driven, RectTransform, rectTransformOptions, startAll } from "../index.js";
import type { FollowOptions, Stop } from "../index.js";
import { Phase, schedule } from "./commit.js";
import { PropWriter, snapshot, type Props } from "./prop-writer.js";
import type { Fail } from "./use-commit.js";

const DRIVEN_BY_FIELD: Readonly<Record<string, number>> = {
  anchorMin: Driven.AnchorMin,
  anchorMax: Driven.AnchorMax,
  pivot: Driven.Pivot,
  anchoredPosition: Driven.AnchoredPosition,
  sizeDelta: Driven.SizeDelta,
  localScale: Driven.Scale,
  rotation: Driven.Rotation,
};

const byElement = /* @__PURE__ */ new WeakMap<Node, DeclaredRect>();
/** Nodes that JSX has put under their parents. Any other stays where its owner put it. */
const placed = /* @__PURE__ */ new WeakSet<RectTransform>();

/** What one `<Rect>` keeps between renders. Making one touches no tree, so React may throw it away. */
export class DeclaredRect {
  readonly node: RectTransform;
  private readonly fields: PropWriter;
  /** Set while it is mounted. */
  private element: HTMLElement | null = null;
  /** The canvas's. */
  readonly options: FollowOptions;
  private readonly parent: DeclaredRect | null;
  private readonly own: boolean;
  private readonly fail: Fail;
  private children: Set<DeclaredRect> | null = null;

  constructor(
    given: RectTransform | undefined,
    fields: Props,
    parent: DeclaredRect | null,
    options: FollowOptions,
    fail: Fail,
  ) {
    const node = (this.node = given ?? new RectTransform(snapshot(fields)));
    const field = (name: string): Signal<unknown> => node[name as keyof typeof rectTransformOptions];
    this.fields = new PropWriter(rectTransformOptions, field, given ? {} : fields);
    this.parent = parent;
    this.options = options;
    this.own = given === undefined;
    this.fail = fail;
  }

  /** Joins its parent's children, and follows its node once they are in order. */
  mount(element: HTMLElement): Stop {
    const { node, parent } = this;
    this.element = element;
    const joins = parent !== null && (this.own || node.parent.value === null);
    let stop: Stop | undefined;
    byElement.set(element, this);
    if (joins) {
      placed.add(node);
      (parent.children ??= new Set()).add(this);
      parent.reorder();
    }
    const follow = (): void => {
      stop = startAll(
        () => bindElement(node, element, this.options),
        () => this.restoreReleased(),
      );
    };
    schedule(Phase.Start, follow, this.fail);
    return () => {
      stop?.();
      this.fields.stop();
      byElement.delete(element);
      this.element = null;
      if (!joins) return;
      parent.children!.delete(this);
      placed.delete(node);
      // Not `dispose`, which is final: Suspense and Activity mount the same component again.
      node.setParent(null);
    };
  }

  update(fields: Props): void {
    if (this.element !== null) this.fields.update(fields, this.node);
  }

  /** A field keeps its driver's last value. What is declared must not depend on what was declared before. */
  private restoreReleased(): Stop {
    let driven = 0;
    return effect(() => {
      const released = driven & ~(driven = this.node.drivenProperties.value);
      if (released === 0) return;
      for (const name in DRIVEN_BY_FIELD) {
        if (released & DRIVEN_BY_FIELD[name] && (this.own || this.fields.has(name)))
          untracked(() => this.fields.write(name));
      }
    });
  }

  reorder(): void {
    if (this.children !== null) schedule(Phase.Arrange, this.arrange, this.fail);
  }

  /** React tells no component its place among its siblings, but it keeps the document in order. */
  private readonly arrange = (): void => {
    const { node, element, children } = this;
    const ordered = new Set<DeclaredRect>();
    const gather = (within: Element): void => {
      for (let each = within.firstElementChild; each !== null; each = each.nextElementSibling) {
        const found = byElement.get(each);
        if (found === undefined) gather(each);
        else if (children!.has(found)) ordered.add(found);
      }
    };
    if (element !== null) gather(element);
    // Any that are left are in portals.
    for (const child of children!) ordered.add(child);
    const old = node.children.value;
    const next = Array.from(ordered, (child) => child.node).concat(old.filter((child) => !placed.has(child)));
    if (next.length !== old.length || next.some((child, i) => child !== old[i])) node.setChildren(next);
  };
}

/** React moves keyed children without rendering them or running their effects. The document still shows it. */
export function followOrder(container: HTMLElement): Stop {
  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      let within: Node | null = addedNodes.length > 0 ? target : null;
      while (within !== null && !byElement.has(within)) within = within.parentNode;
      if (within !== null) byElement.get(within)!.reorder();
    }
  });
  observer.observe(container, { subtree: true, childList: true });
  return () => observer.disconnect();
}
