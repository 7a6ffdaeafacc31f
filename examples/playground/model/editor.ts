import { batch, signal } from "@preact/signals";
import { fromJSON, listNodes, observeWork, toJSON, type RectTransform, type Scene } from "rect-signals";
import { profile, type Profile } from "rect-signals/profile";
import { attempt, notice } from "./notice.js";
import { sampleScene } from "./sample-scene.js";

interface Snapshot {
  readonly scene: Scene;
  /** The selected node's place in `listNodes`. */
  readonly selection: number;
}

const UNDO_STEPS = 100;

export const root = signal(sampleScene());
export const selected = signal(root.value.find("Safe area/Inventory")!);
/** Whether a change of anchors, pivot or parent keeps the rectangle where it is, or writes the one field. */
export const keepInPlace = signal(true);

/** What the last edit cost, and how much of the rebuild fell on each node. */
export const lastEdit = signal<{ cost: Profile; rebuilt: ReadonlyMap<RectTransform, number> } | null>(null);

export const past = signal<readonly Snapshot[]>([]);
export const future = signal<readonly Snapshot[]>([]);

function snapshot(): Snapshot {
  const selection = listNodes(root.value).findIndex(({ node }) => node === selected.value);
  return { scene: toJSON(root.value), selection };
}

function remember(before: Snapshot): void {
  past.value = [...past.value.slice(1 - UNDO_STEPS), before];
  future.value = [];
}

function show(tree: RectTransform, selection: RectTransform): void {
  root.value = tree;
  selected.value = selection;
  lastEdit.value = null;
}

function travel(from: typeof past, to: typeof past): void {
  const step = from.value.at(-1);
  if (step === undefined) return;
  const tree = fromJSON(step.scene);
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, snapshot()];
    show(tree, listNodes(tree)[step.selection].node);
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** Puts another tree in place of this one, as a step that can be undone. */
export function replaceScene(tree: RectTransform): void {
  batch(() => {
    remember(snapshot());
    show(tree, tree);
  });
}

/** Every change to the scene goes through here. The later moves of a drag `continue` the undo step of its first. */
export function edit(change: () => unknown, { continues = false } = {}): void {
  attempt(() => {
    const before = continues ? null : snapshot();
    const rebuilt = new Map<RectTransform, number>();
    const cost = observeWork(
      (work, node) => work !== "write" && work !== "signal" && rebuilt.set(node, (rebuilt.get(node) ?? 0) + 1),
      () => profile(() => batch(change), { top: 1 }),
    );
    if (before !== null) remember(before);
    if (notice.value?.kind === "error") notice.value = null;
    lastEdit.value = { cost, rebuilt };
  });
}
