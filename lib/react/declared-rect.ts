import { effect, type Signal } from "@preact/signals-core";
import type { ReactNode } from "react";
import { bindElement } from "../dom/index.js";
import { windowOf } from "../dom/window-of.js";
import { afterLeaving, isLeaving, RectTransform, rectTransformOptions } from "../index.js";
import type { FollowOptions, RectTransformOptions, Stop } from "../index.js";
import { Phase, schedule } from "./commit.js";
import { float } from "./portal.js";
import { PropWriter, snapshot, type Props } from "./prop-writer.js";
import { keepServerValues } from "./server-values.js";
import type { Fail } from "./use-commit.js";

const byElement = /* @__PURE__ */ new WeakMap<Node, DeclaredRect>();
/** Nodes that JSX has put under their parents. Any other stays where its owner put it. */
const placed = /* @__PURE__ */ new WeakSet<RectTransform>();

/** The rect whose element is this one, or the nearest round it. */
function rectAround(within: Node | null): DeclaredRect | undefined {
  while (within !== null && !byElement.has(within)) within = within.parentNode;
  return within === null ? undefined : byElement.get(within);
}

/** What a shorthand adds to a plain `<Rect>` inside it, given that one's props. */
export type Keep = (props: Pick<RectTransformOptions, "anchorMin" | "anchorMax" | "sizeDelta">) => ReactNode;

/** What one `<Rect>` keeps between renders. Making one touches no tree, so React may throw it away. */
export class DeclaredRect {
  readonly node: RectTransform;
  private readonly fields: PropWriter;
  /** Set while it is mounted. */
  private element: HTMLElement | null = null;
  /** The canvas's. */
  readonly options: FollowOptions;
  readonly keep: Keep | undefined;
  private readonly parent: DeclaredRect | null;
  private readonly own: boolean;
  private readonly fail: Fail;
  /** What its own node was made with, until `recallServer` has used it. */
  private first: Props | null;
  private finishLeaving: Stop | undefined;
  private stopNaming: Stop | undefined;
  private children: Set<DeclaredRect> | null = null;

  constructor(
    given: RectTransform | undefined,
    fields: Props,
    parent: DeclaredRect | null,
    options: FollowOptions,
    fail: Fail,
    keep?: Keep,
  ) {
    this.first = given ? null : snapshot(fields);
    const node = (this.node = given ?? new RectTransform(this.first!));
    const field = (name: string): Signal<unknown> => node[name as keyof typeof rectTransformOptions];
    this.fields = new PropWriter(rectTransformOptions, field, given ? {} : fields);
    this.parent = parent;
    this.options = options;
    this.keep = keep;
    this.own = given === undefined;
    this.fail = fail;
  }

  /** Joins its parent's children, and follows its node once they are in order. */
  mount(element: HTMLElement): Stop {
    const { node } = this;
    // It is back before its transition has shown it out.
    this.finishLeaving?.();
    this.element = element;
    const joins = this.parent !== null && (this.own || node.parent.value === null);
    let parent: DeclaredRect | undefined;
    let stop: Stop | undefined;
    let stopFloating: Stop | undefined;
    byElement.set(element, this);
    // Once every element of the commit is known.
    const join = (): void => {
      const around = rectAround(element.parentNode);
      // A portal has put it in another rect of the canvas, or outside.
      parent = around?.options === this.options ? around : this.parent!;
      if (parent !== around && parent.element !== null) stopFloating = float(node, element, parent.element);
      placed.add(node);
      (parent.children ??= new Set()).add(this);
      parent.reorder();
    };
    const follow = (): void => void (stop = bindElement(node, element, this.options));
    if (joins) schedule(Phase.Join, join, this.fail);
    schedule(Phase.Start, follow, this.fail);
    return () => {
      this.fields.stop();
      this.stopNaming?.();
      this.stopNaming = undefined;
      byElement.delete(element);
      this.element = null;
      parent?.children!.delete(this);
      // Not `dispose`, which is final: Suspense and Activity mount the same component again.
      const detach = (): void => void (parent && node.setParent(null));
      // What is inside a rect that is leaving goes with it. React lets go of parents first.
      const inLeaver = isLeaving(node);
      if (!inLeaver) detach();
      const home = stopFloating ? null : parent?.element;
      const removed = isLeaving(node) && home?.contains(element) === false;
      if (removed) home.append(element);
      if (parent) placed.delete(node);
      const finish = (): void => {
        stop?.();
        stopFloating?.();
        if (inLeaver) detach();
        if (removed) element.remove();
      };
      if (inLeaver || removed) this.finishLeaving = afterLeaving(node, finish);
      else finish();
    };
  }

  /** `named` is whether the element shares the node's name, and `display` is that of its `style` prop. */
  update(fields: Props, named: boolean, display: string | undefined): void {
    const { element, node } = this;
    if (element === null) return;
    this.fields.update(fields, node);
    // An inactive node's element has "none" already. This tells its binding that React means it too.
    if (display === "none" && !node.active.value) element.style.setProperty("display", "none", "important");
    if (named) this.stopNaming ??= effect(() => element.setAttribute("name", node.name.value));
    else this.stopNaming = void this.stopNaming?.();
  }

  /** Notes what the results of its node, and of those above, were before any layout. */
  recallServer(): void {
    if (this.first !== null) keepServerValues(this.node, new RectTransform(this.first));
    this.first = null;
    this.parent?.recallServer();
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
    // Any that are left are in portals that lead out of the canvas.
    for (const child of children!) ordered.add(child);
    const old = node.children.value;
    const next = Array.from(ordered, (child) => child.node).concat(old.filter((child) => !placed.has(child)));
    if (next.length !== old.length || next.some((child, i) => child !== old[i])) node.setChildren(next);
  };
}

/** React moves keyed children without rendering them or running their effects. The document still shows it. */
export function followOrder(container: HTMLElement): Stop {
  const observer = new (windowOf(container).MutationObserver)((records) => {
    for (const { target, addedNodes } of records) {
      if (addedNodes.length > 0) rectAround(target)?.reorder();
    }
  });
  observer.observe(container, { subtree: true, childList: true });
  return () => observer.disconnect();
}
