import { signal, type Signal } from "@preact/signals";
import type { FoundScene } from "./read-scenes.js";
import type { Screen } from "./show-on.js";

/** One opening of a scene. Undoing an Open goes back to the one before, with all that belongs to it. */
export class SceneFile {
  /** The revision that was opened, or saved last. A scene starts at 0. */
  readonly savedRevision: Signal<number | null> = signal(0);
  /** The screen that was picked last. Picking one is no edit, so undo and redo leave it. */
  screen: Screen | undefined;

  /** What it was read from. After a reload it comes later than the scene. */
  readonly found: Signal<FoundScene | undefined>;

  constructor(
    found?: FoundScene,
    /** All the scenes in the files that were opened with it. */
    readonly others: readonly FoundScene[] = [],
  ) {
    this.found = signal(found);
  }
}
