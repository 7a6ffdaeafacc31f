import { effect } from "@preact/signals-core";
import type { ReactNode } from "react";
import { bindDisposable, bindElement } from "../dom/bind-element.js";
import { windowOf } from "../dom/window-of.js";
import { afterLeaving, isLeaving, RectTransform } from "../index.js";
import type { FollowOptions, RectTransformOptions, Stop } from "../index.js";
import { Phase, schedule } from "./commit.js";
import { float } from "./portal.js";
import { PropWriter, snapshot, type Props } from "./prop-writer.js";
import { keepServerValues } from "./server-values.js";
import { Commitment } from "./use-commit.js";

/** On the element itself, since a WeakMap of thousands of elements is slow to fill and to collect. */
const RECT: unique symbol = Symbol();
type Marked = Node & { [RECT]?: DeclaredRect };

/** The rect whose element is this one, or the nearest round it. */
function rectAround(within: Marked | null): DeclaredRect | undefined {
  while (within !== null && within[RECT] === undefined) within = within.parentNode;
  return within?.[RECT];
}

interface Declaration {
  readonly fields: Props;
  /** Whether the element shares the node's name. */
  readonly named: boolean;
  /** That of its `style` prop. */
  readonly display: string | undefined;
}

/** What a shorthand adds to a plain `<Rect>` inside it, given that one's props. */
export type Keep = (props: Pick<RectTransformOptions, "anchorMin" | "anchorMax" | "sizeDelta">) => ReactNode;

/** What one `<Rect>` keeps between renders. Making one touches no tree, so React may throw it away. */
export class DeclaredRect extends Commitment<HTMLElement, Declaration> {
  readonly node: RectTransform;
  /** React sets this: the rect is its element's ref object. */
  current: HTMLElement | null = null;
  /** The canvas's. */
  readonly options: FollowOptions;
  readonly keep: Keep | undefined;
  private readonly fields: PropWriter;
  private readonly parent: DeclaredRect | null;
  private readonly own: boolean;
  /** What its own node was made with, until `recallServer` has used it. */
  private first: Props | null;
  /** The rect that JSX has put its node under. Any other node stays where its owner put it. */
  private home: DeclaredRect | null = null;
  /** Children that joined it before it had started. */
  private early: DeclaredRect[] | null = null;
  /** Whether it has ever been a rect's `home`, and so has children to order. */
  private isHome: boolean = false;
  /** Whether `arrange` is scheduled. */
  private disordered: boolean = false;
  private stopFollowing: Stop | undefined;
  private stopFloating: Stop | undefined;
  private stopNaming: Stop | undefined;
  private finishLeaving: Stop | undefined;

  constructor(
    given: RectTransform | undefined,
    fields: Props,
    parent: DeclaredRect | null,
    options: FollowOptions,
    keep?: Keep,
  ) {
    super(Phase.Fields, Phase.Leave);
    this.first = given ? null : snapshot(fields);
    this.node = given ?? new RectTransform(this.first!);
    this.fields = new PropWriter(this.node, given ? {} : fields);
    this.parent = parent;
    this.options = options;
    this.keep = keep;
    this.own = given === undefined;
  }

  override run(phase: Phase): void {
    const element = this.started;
    switch (phase) {
      case Phase.Join:
        return void (element && this.join(element));
      case Phase.Arrange:
        return this.arrange();
      case Phase.Start:
        return void (element && this.follow(element));
      default:
        return super.run(phase);
    }
  }

  /** Joins its parent's children, and follows its node once they are in order. */
  protected start(element: HTMLElement): void {
    // It is back before its transition has shown it out.
    this.finishLeaving = void this.finishLeaving?.();
    (element as Marked)[RECT] = this;
    if (this.parent !== null && (this.own || this.node.parent.value === null)) schedule(Phase.Join, this);
    schedule(Phase.Start, this);
    this.early?.forEach((child) => schedule(Phase.Join, child));
    this.early = null;
  }

  protected override edit(element: HTMLElement): void {
    const { node } = this;
    const { fields, named, display } = this.props;
    this.fields.update(fields, node);
    // An inactive node's element has "none" already. This tells its binding that React means it too.
    if (display === "none" && !node.active.value) element.style.setProperty("display", "none", "important");
    if (named) this.stopNaming ??= shareName(node, element);
    else this.stopNaming = void this.stopNaming?.();
  }

  protected stop(element: HTMLElement): void {
    const { node, home, stopFollowing, stopFloating } = this;
    this.fields.stop();
    this.stopNaming?.();
    (element as Marked)[RECT] = undefined;
    this.stopNaming = this.stopFollowing = this.stopFloating = undefined;
    this.home = null;
    // What is inside a rect that is leaving goes with it. React lets go of parents first.
    const inLeaver = isLeaving(node);
    // Not `dispose`, which is final: Suspense and Activity mount the same component again.
    if (home && !inLeaver) node.setParent(null);
    const around = stopFloating ? null : home?.started;
    const removed = isLeaving(node) && around?.contains(element) === false;
    if (removed) around.append(element);
    const finish = (): void => {
      stopFollowing?.();
      stopFloating?.();
      if (home && inLeaver) node.setParent(null);
      if (removed) element.remove();
    };
    if (inLeaver || removed) this.finishLeaving = afterLeaving(node, finish);
    else finish();
  }

  /** Notes what the results of its node, and of those above, were before any layout. */
  recallServer(): void {
    if (this.first !== null) keepServerValues(this.node, new RectTransform(this.first));
    this.first = null;
    this.parent?.recallServer();
  }

  reorder(): void {
    if (!this.isHome || this.disordered) return;
    schedule(Phase.Arrange, this);
    this.disordered = true;
  }

  private follow(element: HTMLElement): void {
    // An element that leaves the document has been removed by React. Of one that was never in it, nothing is known.
    const bind = element.isConnected ? bindDisposable : bindElement;
    this.stopFollowing ??= bind(this.node, element, this.options);
  }

  /** Once every element of the commit is known. */
  private join(element: HTMLElement): void {
    const parent = this.parent!;
    // `flushLayout` in a layout effect comes before the rects round it have started. It joins again once they have.
    if (parent.started === null) (parent.early ??= []).push(this);
    const around = parent.started === null ? undefined : rectAround(element.parentNode);
    // A portal has put it in another rect of the canvas, or outside.
    const home = (this.home = around?.options === this.options ? around : parent);
    home.isHome = true;
    if (home === around) return home.reorder();
    this.node.setParent(home.node);
    if (home.started !== null) this.stopFloating ??= float(this.node, element, home.started);
  }

  /** React tells no component its place among its siblings, but it keeps the document in order. */
  private arrange(): void {
    const { node, started } = this;
    this.disordered = false;
    let next = started === null ? [] : this.gather(started, []);
    const old = node.children.value;
    // Any others are in portals that lead out of the canvas, or were put there by their owner.
    if (old.length > 0) next = [...new Set(next.concat(old))];
    if (next.some((child, i) => child !== old[i])) node.setChildren(next);
  }

  private gather(within: Element, nodes: RectTransform[]): RectTransform[] {
    for (let each = within.firstElementChild; each !== null; each = each.nextElementSibling) {
      const found = (each as Marked)[RECT];
      if (found === undefined) this.gather(each, nodes);
      else if (found.home === this) nodes.push(found.node);
    }
    return nodes;
  }
}

const shareName = (node: RectTransform, element: Element): Stop =>
  effect(() => element.setAttribute("name", node.name.value));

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
