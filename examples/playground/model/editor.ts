import { batch, computed, signal } from "@preact/signals";
import { fromJSON, listNodes, observeWork, toJSON, type RectTransform, type Scene } from "rect-signals";
import { profile, type Profile } from "rect-signals/profile";
import { giveIdentities, identitiesIn, identityOf, type Identity } from "./identity.js";
import { attempt, notice } from "./notice.js";
import { sampleScene } from "./sample-scene.js";
import { SceneFile } from "./scene-file.js";
import { showOn, type Screen } from "./show-on.js";

export interface Snapshot {
  readonly file: SceneFile;
  readonly revision: number;
  readonly scene: Scene;
  readonly identities: readonly Identity[];
  /** The selected node's place in `listNodes`. */
  readonly selection: number;
  /** The file's `screen` at the time. */
  readonly screen?: Screen;
}

const UNDO_STEPS = 100;

export const file = signal(new SceneFile());
export const root = signal(sampleScene());
export const selected = signal(root.value.find("Safe area/Inventory")!);

/** Each edit takes a number that no other has had, and undo brings back the one before. */
const revision = signal(0);
let revisions = 0;
export const isUnsaved = computed(() => revision.value !== file.value.savedRevision.value);
export const markSaved = (): void => void (file.value.savedRevision.value = revision.value);

/** Counts everything that changes the layout, for what looks at the whole tree. */
export const changes = signal(0);
/** What the last edit cost, and how much of the rebuild fell on each node. */
export const lastEdit = signal<{ cost: Profile; rebuilt: ReadonlyMap<RectTransform, number> } | null>(null);

export const past = signal<readonly Snapshot[]>([]);
export const future = signal<readonly Snapshot[]>([]);

export function snapshot(): Snapshot {
  const identities = identitiesIn(root.value);
  return {
    file: file.value,
    revision: revision.value,
    scene: toJSON(root.value),
    identities,
    selection: identities.indexOf(identityOf(selected.value)),
    screen: file.value.screen,
  };
}

function remember(before: Snapshot): void {
  past.value = [...past.value.slice(1 - UNDO_STEPS), before];
  future.value = [];
}

function show(tree: RectTransform, selection: RectTransform, state: Pick<Snapshot, "file" | "revision">): void {
  root.value = tree;
  selected.value = selection;
  file.value = state.file;
  revision.value = state.revision;
  lastEdit.value = notice.value = null;
  changes.value++;
}

export function restore(step: Snapshot): void {
  const tree = fromJSON(step.scene);
  giveIdentities(tree, step.identities);
  if (step.file.screen !== step.screen) showOn(tree, step.file.screen!);
  batch(() => show(tree, listNodes(tree)[step.selection]?.node ?? tree, step));
}

function travel(from: typeof past, to: typeof past): void {
  const step = from.value.at(-1);
  if (step === undefined) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, snapshot()];
    restore(step);
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** Returns a way to take back the next edit as if it had never been made, with Redo as it is now. */
export function checkpoint(): () => void {
  const [before, ahead] = [past.value, future.value];
  return () =>
    batch(() => {
      if (past.value !== before) restore(past.value.at(-1)!);
      [past.value, future.value] = [before, ahead];
    });
}

/** Puts another tree in place of this one, as a step that can be undone. */
export function replaceScene(tree: RectTransform, from: SceneFile, selection: RectTransform = tree): void {
  batch(() => {
    remember(snapshot());
    show(tree, selection, { file: from, revision: 0 });
  });
}

/** Every change to the tree goes through here, and is profiled. */
function change(action: () => unknown): void {
  if (notice.value?.kind !== "list") notice.value = null;
  const rebuilt = new Map<RectTransform, number>();
  const cost = observeWork(
    (work, node) => work !== "write" && work !== "signal" && rebuilt.set(node, (rebuilt.get(node) ?? 0) + 1),
    () => profile(() => batch(action), { top: 1 }),
  );
  lastEdit.value = { cost, rebuilt };
  changes.value++;
}

/** A step that can be undone. The later moves of a drag `continue` the step of its first. */
export function edit(action: () => unknown, { continues = false } = {}): void {
  attempt(() => {
    const before = continues ? null : snapshot();
    change(action);
    if (before !== null) remember(before);
    revision.value = ++revisions;
  });
}

export function pickScreen(screen: Screen): void {
  attempt(() => {
    change(() => showOn(root.value, screen));
    file.value.screen = { ...file.value.screen, ...screen };
  });
}
