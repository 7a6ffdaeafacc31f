import { effect, signal } from "@preact/signals";
import { fromJSON, setScreenSize, toJSON, type RectTransform } from "rect-signals";
import { failingRanges } from "rect-signals/testing";
import { changes, file, root } from "./editor.js";
import { findingsIn } from "./findings.js";
import { giveIdentities, identitiesIn } from "./identity.js";
import { screenSize } from "./screen.js";

export type Range = readonly [from: number, to: number];

export interface BreakingWidths {
  /** How many findings hold at every width. They are left out of `ranges`, which they would fill. */
  readonly always: number;
  readonly ranges: readonly Range[];
}

export const WIDTHS: Range = [320, 3840];
const SAMPLES = 32;
/** In milliseconds: how long the scene must rest before a search, and how long the search may keep the page waiting. */
const REST = 250;
const SLICE = 12;
const OUT_OF_TIME = Symbol();

/** Where the scene breaks, at the screen's present height. */
export const breakingWidths = signal<BreakingWidths>({ always: 0, ranges: [] });
export const isSearching = signal(true);

/** Starts a search on a copy. Each call goes on with it for a slice of time, and the last gives the result. */
function searchIn(tree: RectTransform, height: number): () => BreakingWidths | undefined {
  const copy = fromJSON(toJSON(tree));
  giveIdentities(copy, identitiesIn(tree));
  const tried = new Map<number, string[]>();
  let deadline = 0;

  function faultsAt(width: number): string[] {
    if (!tried.has(width)) {
      if (performance.now() > deadline) throw OUT_OF_TIME;
      setScreenSize(copy, { x: width, y: height });
      tried.set(
        width,
        findingsIn(copy).map(({ rule, nodes }) => `${rule} ${nodes.map(({ path }) => path).sort()}`),
      );
    }
    return tried.get(width)!;
  }

  // It starts from the top each time, and gets back to where it was through `tried`.
  return () => {
    deadline = performance.now() + SLICE;
    try {
      failingRanges((width) => faultsAt(width).length > 0, WIDTHS, SAMPLES);
      const always = [...tried.values()].reduce((common, faults) => common.filter((fault) => faults.includes(fault)));
      const isWorse = (width: number): boolean => faultsAt(width).some((fault) => !always.includes(fault));
      return { always: always.length, ranges: failingRanges(isWorse, WIDTHS, SAMPLES) };
    } catch (thrown) {
      if (thrown !== OUT_OF_TIME) throw thrown;
    }
  };
}

effect(() => {
  void [changes.value, file.value.found.value];
  isSearching.value = true;
  let resume: ReturnType<typeof searchIn> | undefined;
  let timer = setTimeout(function step() {
    const result = (resume ??= searchIn(root.value, screenSize.value.y))();
    if (result === undefined) timer = setTimeout(step);
    else [breakingWidths.value, isSearching.value] = [result, false];
  }, REST);
  return () => clearTimeout(timer);
});
