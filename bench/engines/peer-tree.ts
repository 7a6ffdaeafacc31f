import type { Scene, Spec, Target } from "../scenes/scene.js";
import type { Build, Output, Tree } from "./engine.js";

/** What differs between Yoga and Taffy. */
export interface Flexbox extends Pick<Tree, "set" | "insert" | "remove" | "reorder" | "dispose"> {
  layOut(): void;
  /** Copies one node's box out of WebAssembly. */
  read(id: number): void;
  /** Copies the node's box if it may have changed, and says whether its children's may have. */
  readIfNew(id: number): boolean;
}

type CreateFlexbox = (scene: Scene, boxes: Float64Array) => Flexbox;

export function peerBuilder(create: CreateFlexbox): (scene: Scene) => Build {
  return (scene) => (output) => new PeerTree(scene, create, output);
}

/** The application code that a flexbox engine needs round it. It crosses into WebAssembly as seldom as it can. */
class PeerTree implements Tree {
  private readonly flexbox: Flexbox;
  private inserted: Spec | undefined;

  constructor(
    private readonly scene: Scene,
    create: CreateFlexbox,
    { results, mode }: Output,
  ) {
    this.flexbox = create(scene, results);
    this.flexbox.layOut();
    if (mode === "read") for (const { id } of scene.nodes) this.flexbox.read(id);
    else this.walk(scene.root);
  }

  update(edits: () => void): void {
    edits();
    this.flexbox.layOut();
    this.walk(this.scene.root);
    if (this.inserted) this.walk(this.inserted);
  }

  set(target: Target, value: number): void {
    this.flexbox.set(target, value);
  }

  insert(node: Spec, index: number): void {
    this.flexbox.insert(node, index);
    this.inserted = node;
  }

  remove(node: Spec): void {
    this.flexbox.remove(node);
    this.inserted = undefined;
  }

  reorder(node: Spec, index: number): void {
    this.flexbox.reorder(node, index);
  }

  dispose(): void {
    this.flexbox.dispose();
  }

  /** Follows the application's own tree, which is cheaper than asking the engine for children. */
  private walk(node: Spec): void {
    if (this.flexbox.readIfNew(node.id)) for (const child of node.children) this.walk(child);
  }
}
