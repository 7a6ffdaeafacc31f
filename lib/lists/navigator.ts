import type { RevealOptions } from "../scrolling/reveal.js";
import type { SnapMembers } from "../scrolling/snapping.js";
import { END, offsetAt, revealing, type Anchor } from "./anchor.js";
import type { Lines } from "./lines.js";
import { indexOfPlace, type ListPlace } from "./list-place.js";
import type { ListView } from "./list-view.js";
import type { RowWindow } from "./row-window.js";

/** Where to go, from an offset in a view of some length. Null once its row has gone. */
type Target = (offset: number, view: number) => Anchor | null;

interface Jump {
  readonly target: Target;
  /** The saved place that it is on its way to. */
  readonly place?: ListPlace;
  /** Whether an update has seen it, so that any scrolling since has come after it. */
  seen?: boolean;
}

/** Takes a list to its rows. Each is followed through edits, and through the measuring of those before it. */
export class Navigator<T> {
  /** It is made again at each update, until the view shows and the rows there know their lengths. */
  jump: Jump | null = null;
  private readonly lines: Lines<T>;
  private readonly window: RowWindow<T>;
  private readonly view: ListView;

  constructor(lines: Lines<T>, window: RowWindow<T>, view: ListView) {
    this.lines = lines;
    this.window = window;
    this.view = view;
  }

  toIndex(index: number, options: RevealOptions): void {
    const { lines, view } = this;
    const indexNow = lines.track(index);
    const smooth = options.smooth === true && view.shown;
    let lead: number | undefined;
    const target: Target = (offset, length) => {
      const at = indexNow();
      if (at < 0) return null;
      lead ??= lines.startOf(lines.lineOf(at)) - offset;
      if (!smooth) this.measure(at, lines.headerOf(at));
      return revealing(lines, at, lead, length, options);
    };
    if (!smooth) return this.start({ target });
    this.jump = null;
    view.glide((sight) => {
      const anchor = target(sight.offset, sight.view);
      return anchor && offsetAt(lines, anchor);
    });
  }

  toPlace(place: ListPlace): void {
    const { inset = 0, length = 0, atEnd = false } = place;
    let indexNow: (() => number) | undefined;
    const target: Target = () => {
      if (atEnd) return END;
      const index = (indexNow ??= this.lines.track(indexOfPlace(this.lines, place)))();
      this.measure(index);
      return index < 0 ? null : { index, inset, length, reflows: true };
    };
    this.start({ target, place });
  }

  /** The lines round a position of the ScrollRect's, for it to snap to. */
  snapMembers(position: number): ReturnType<SnapMembers> {
    const { lines, view } = this;
    return lines.linesAround(view.fromScroll(position)).map((line) => {
      const indexNow = lines.track(line);
      return () => {
        const index = indexNow();
        if (index < 0) return null;
        const [now, covered] = [lines.lineOf(index), lines.coverOver(index)];
        return view.extentOf(lines.startOf(now) - covered, lines.lengthOf(now) + covered);
      };
    });
  }

  private start(jump: Jump): void {
    this.view.stop();
    this.jump = jump;
  }

  private measure(...indices: number[]): void {
    for (const index of indices) if (index >= 0) this.window.measure(this.lines.lineOf(index));
  }
}
