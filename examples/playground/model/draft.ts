import { batch } from "@preact/signals";
import { changes, file, isUnsaved, past, restore, snapshot, type Snapshot } from "./editor.js";
import { showError } from "./notice.js";
import { readScenes } from "./read-scenes.js";
import { SceneFile } from "./scene-file.js";
import { keptSources } from "./source-store.js";

// The scene is kept in sessionStorage, which is this tab's own, and in localStorage, which outlives it.

const KEY = "rect-signals playground";
const DELAY = 500;

type Kept = Pick<Snapshot, "scene" | "identities" | "selection"> & {
  readonly isUnsaved: boolean;
  /** The label of the Unity scene that it came from. */
  readonly source?: string;
};

/** What this tab last read or wrote. Any other draft in localStorage is another tab's. */
let known: string | null = null;

/** The sources that are still being read again. */
const awaited = new WeakMap<SceneFile, string>();

async function findSource(file: SceneFile, label: string): Promise<void> {
  awaited.set(file, label);
  const sources = await keptSources();
  const scenes = sources ? await readScenes(sources).catch(() => []) : [];
  file.found.value = scenes.find((found) => found.label === label);
}

function toKept({ scene, identities, selection, file, revision }: Snapshot): Kept {
  const source = file.found.value?.unity ? file.found.value.label : awaited.get(file);
  return { scene, identities, selection, isUnsaved: revision !== file.savedRevision.value, source };
}

function fromKept({ isUnsaved, source, ...state }: Kept): Snapshot {
  const file = new SceneFile();
  if (isUnsaved) file.savedRevision.value = null;
  if (source !== undefined) void findSource(file, source);
  return { ...state, file, revision: 0 };
}

/** The unsaved scenes that New or Open replaced, which Undo brings back, and then the present one. */
function draft(): Kept[] {
  const lastOfEach = new Map(past.value.map((step) => [step.file, step]));
  lastOfEach.delete(file.value);
  return [...[...lastOfEach.values()].map(toKept).filter((kept) => kept.isUnsaved), toKept(snapshot())];
}

/** Returns whether the scene would now outlive the tab. */
function keep(): boolean {
  const scenes = draft();
  // When storage is full, the oldest go first.
  for (; scenes.length > 0; scenes.shift()) {
    try {
      const text = JSON.stringify(scenes);
      sessionStorage.setItem(KEY, text);
      const stored = localStorage.getItem(KEY);
      if (stored !== null && stored !== known && stored.includes('"isUnsaved":true')) return false;
      localStorage.setItem(KEY, (known = text));
      return true;
    } catch {
      continue;
    }
  }
  return false;
}

function reopen(): void {
  known = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  if (known === null) return;
  const steps = (JSON.parse(known) as Kept[]).map(fromKept);
  batch(() => {
    restore(steps.pop()!);
    past.value = steps;
  });
}

/** Brings back the scene of the last visit, and keeps it from now on. If it cannot be kept, leaving asks first. */
export function keepDraft(): void {
  try {
    reopen();
  } catch (error) {
    showError("Could not bring back the last scene", error);
  }
  // A tab that was only looked at leaves the draft alone.
  const [start, wasUnsaved] = [changes.value, isUnsaved.value];
  const isTouched = (): boolean => changes.value !== start || isUnsaved.value !== wasUnsaved;
  let timer: ReturnType<typeof setTimeout>;
  const later = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => isTouched() && keep(), DELAY);
  };
  changes.subscribe(later);
  isUnsaved.subscribe(later);
  addEventListener("beforeunload", (event) => {
    // Leaving a field commits it.
    (document.activeElement as HTMLElement | null)?.blur();
    if (isTouched() && !keep() && isUnsaved.value) event.preventDefault();
  });
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && isTouched() && keep());
}
