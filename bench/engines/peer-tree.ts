import { batch, effect } from "@preact/signals-core";
import type { Scene, Spec, Target } from "../scenes/scene.js";
import { BOX, type Bindings, type Build, CORNERS, type Output, type Tree } from "./engine.js";

/** What differs between Yoga and Taffy. */
export interface Flexbox extends Pick<Tree, "set" | "setActive" | "insert" | "remove" | "reorder" | "dispose"> {
  layOut(): void;
  /** Copies one node's box out of WebAssembly. */
  read(id: number): void;
  /** Copies the node's box if it may have changed, and says whether its children's may have. */
  readIfNew(id: number): boolean;
}

type CreateFlexbox = (scene: Scene, boxes: Float64Array) => Flexbox;

export function peerBuilder(create: CreateFlexbox): (scene: Scene) => Build {
  return (scene) => (output, bindings) => new PeerTree(scene, create, output, bindings);
}

/** The application code that a flexbox engine needs round it. It crosses into WebAssembly as seldom as it can. */
class PeerTree implements Tree {
  private readonly flexbox: Flexbox;
  private readonly boxes: Float64Array;
  private readonly stops: (() => void)[] = [];
  /** The sample and its ancestors, parents first: what the sample's world corners depend on. */
  private readonly lineage: readonly Spec[];
  private inserted: Spec | undefined;
  private rootX = 0;
  private stale = true;

  constructor(
    private readonly scene: Scene,
    create: CreateFlexbox,
    private readonly output: Output,
    bindings: Bindings | undefined,
  ) {
    this.boxes = output.world ? new Float64Array(scene.capacity * BOX) : output.results;
    this.lineage = output.world ? withAncestors(output.sample) : output.sample;
    this.flexbox = create(scene, this.boxes);
    for (const { target, source } of bindings?.values() ?? []) {
      this.stops.push(effect(() => this.set(target, source.value)));
    }
    this.layOut();
    if (output.watched) this.readChanged();
    else this.read(scene.nodes);
  }

  update(edits: () => void): void {
    batch(edits);
    const laidOut = this.layOut();
    if (!this.output.watched) this.read(this.lineage);
    else if (laidOut) this.readChanged();
    else this.placeInWorld(this.scene.nodes);
  }

  read(nodes: readonly Spec[]): void {
    for (const node of nodes) this.flexbox.read(node.id);
    this.placeInWorld(nodes);
  }

  set(target: Target, value: number): void {
    this.edited().set(target, value);
  }

  setActive(node: Spec, active: boolean): void {
    this.edited().setActive(node, active);
  }

  insert(node: Spec, index: number): void {
    this.edited().insert(node, index);
    this.inserted = node;
  }

  remove(node: Spec): void {
    this.edited().remove(node);
    this.inserted = undefined;
  }

  reorder(node: Spec, index: number): void {
    this.edited().reorder(node, index);
  }

  /** Flexbox has no world space: the application keeps the offset, and nothing is laid out again. */
  moveRoot(x: number): void {
    this.rootX = x;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.flexbox.dispose();
  }

  private edited(): Flexbox {
    this.stale = true;
    return this.flexbox;
  }

  private layOut(): boolean {
    if (!this.stale) return false;
    this.flexbox.layOut();
    this.stale = false;
    return true;
  }

  private readChanged(): void {
    this.walk(this.scene.root);
    if (this.inserted) this.walk(this.inserted);
    this.placeInWorld(this.scene.nodes);
  }

  /** Follows the application's own tree, which is cheaper than asking the engine for children. */
  private walk(node: Spec): void {
    if (this.flexbox.readIfNew(node.id)) for (const child of node.children) this.walk(child);
  }

  private placeInWorld(nodes: readonly Spec[]): void {
    if (!this.output.world) return;
    const { boxes } = this;
    const { results } = this.output;
    for (const { id, parent } of nodes) {
      const left = boxes[id * BOX]! + (parent ? results[parent.id * CORNERS + 2]! : this.rootX);
      const top = (parent ? results[parent.id * CORNERS + 3]! : 0) - boxes[id * BOX + 1]!;
      const at = id * CORNERS;
      results[at] = results[at + 2] = left;
      results[at + 3] = results[at + 5] = top;
      results[at + 4] = results[at + 6] = left + boxes[id * BOX + 2]!;
      results[at + 1] = results[at + 7] = top - boxes[id * BOX + 3]!;
    }
  }
}

function withAncestors(nodes: readonly Spec[]): Spec[] {
  const found = new Set(nodes);
  for (const node of found) if (node.parent) found.add(node.parent);
  return [...found].sort((a, b) => a.id - b.id);
}
