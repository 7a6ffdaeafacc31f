import { limit } from "../values/geometry.js";
import { END, offsetAt } from "./anchor.js";
import { Lines } from "./lines.js";
import { placeAt, type ListPlace } from "./list-place.js";
import type { ListSettings } from "./list-settings.js";
import type { ListView, Sight } from "./list-view.js";
import { Navigator } from "./navigator.js";
import { PlaceKeeper } from "./place-keeper.js";
import { RowWindow, type IndexRange } from "./row-window.js";

/** Brings a list's items, nodes and scroll offset into agreement. Use it untracked. */
export class ListUpdater<T> {
  readonly lines: Lines<T>;
  readonly window: RowWindow<T>;
  readonly navigator: Navigator<T>;
  /** The items whose places lie in the viewport. The same object until that changes. */
  inView: IndexRange = { start: 0, end: 0 };
  private readonly view: ListView;
  private readonly keeper: PlaceKeeper<T>;

  constructor(view: ListView, settings: ListSettings<T>, request: () => void) {
    this.view = view;
    this.lines = new Lines(settings);
    this.window = new RowWindow(view.content, this.lines, settings, request);
    this.keeper = new PlaceKeeper(this.lines, this.window);
    this.navigator = new Navigator(this.lines, this.window, view);
  }

  /** Changes the items, and disposes of the rows of those that go. The rest waits for `update`. */
  replace(start: number, end: number, items: readonly T[], explicit: boolean): void {
    const { lines } = this;
    const before = lines.copy();
    const edit = lines.replace(start, end, items);
    this.keeper.note({ edit, before, explicit });
    this.window.follow(edit);
    if (lines.count === 0 && before.count > 0) this.view.pin();
  }

  update(kept: readonly (IndexRange | null)[]): void {
    const { lines, window, keeper, navigator, view } = this;
    const sight = view.look();
    if (sight === null) return;
    if (keeper.catchUp(sight, view) && navigator.jump?.seen) navigator.jump = null;
    const jump = sight.shown && lines.count > 0 ? navigator.jump : null;
    // Content that is stretched past an end stays so.
    const stretch = jump ? 0 : sight.offset - limit(sight.offset, 0, Math.max(sight.extent - sight.view, 0));
    const offset = (): number => {
      const end = Math.max(lines.extent - sight.view, 0);
      const most = keeper.anchor === END ? end : end + Math.max(stretch, 0);
      return limit(offsetAt(lines, keeper.anchor), Math.min(stretch, 0), most);
    };
    // With no room there is nothing to see, and a row would be wrapped at a width of 0.
    const hasRoom = sight.view > 0 && sight.breadth > 0;
    try {
      if (!hasRoom) return;
      window.begin(sight.breadth, sight.mirrored, jump !== null);
      for (const range of kept) if (range !== null) window.keep(range);
      if (jump) keeper.anchor = jump.target(offset(), sight.view) ?? keeper.anchor;
      else if (keeper.anchor.length > 0) window.measure(lines.lineOf(keeper.anchor.index));
      window.cover(keeper.originFor(offset(), sight.view), offset, sight.view);
    } finally {
      const last = offset();
      if (hasRoom) window.show(last, sight.view);
      else window.prune();
      this.commit(sight, last, jump !== null);
    }
  }

  /** As of the last update, so that it holds for content that has since been taken out of its view. */
  place(): ListPlace {
    return this.navigator.jump?.place ?? placeAt(this.lines, this.keeper.offset, this.view.pinned);
  }

  private commit(sight: Sight, offset: number, jumped: boolean): void {
    const { lines, view, navigator } = this;
    const provisional = this.window.waiting || !sight.shown;
    const range = lines.rangeIn(offset, sight.view);
    if (range.start !== this.inView.start || range.end !== this.inView.end) this.inView = range;
    const shift = this.keeper.shiftOf(sight, offset);
    this.keeper.rest(sight, offset, provisional);
    if (navigator.jump !== null) navigator.jump.seen = true;
    if (jumped && !provisional) navigator.jump = null;
    const { extent } = lines;
    if (extent !== sight.extent) view.resize(extent);
    if (sight.shown && sight.extent > sight.view && extent <= sight.view) view.pin();
    if (jumped) view.jumpTo(offset);
    else view.shift(sight.offset, shift);
  }
}
