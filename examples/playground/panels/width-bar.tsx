/** @jsxImportSource preact */
import type { JSX } from "preact";
import { limit } from "rect-signals";
import { drag } from "../controls/drag.js";
import { breakingWidths, isSearching, WIDTHS, type Range } from "../model/breaking-widths.js";
import { pickScreen } from "../model/editor.js";
import { counted } from "../model/notice.js";
import { screenSize } from "../model/screen.js";
import { fitScreen } from "../stage/camera.js";

const [MIN, MAX] = WIDTHS;
const TICKS = [400, 600, 800, 1280, 1920, 3000];

// The scale is logarithmic, so that phones get as much of the bar as televisions.
const percentAt = (width: number): number => limit(Math.log(width / MIN) / Math.log(MAX / MIN), 0, 1) * 100;
const widthAt = (share: number): number => Math.round(MIN * (MAX / MIN) ** limit(share, 0, 1));

const describe = ([from, to]: Range): string => (from === to ? `${from}` : `${from} to ${to}`);

function showWidth(width: number): void {
  pickScreen({ size: { x: width, y: screenSize.value.y } });
  fitScreen();
}

/** Goes to the width under the pointer. On a band that is the nearest one in it, since a band may be drawn too wide. */
function scrub(press: PointerEvent, [from, to]: Range = WIDTHS): void {
  const track = (press.target as Element).closest(".track")!.getBoundingClientRect();
  const under = (x: number): number => widthAt((x - track.left) / track.width);
  const start = screenSize.value.x;
  drag(press, (_, { clientX }) => showWidth(under(clientX)), {
    click: () => showWidth(limit(under(press.clientX), from, to)),
    cancel: () => showWidth(start),
  });
}

/** The widths at which the scene breaks a rule, at the screen's present height. */
export function WidthBar(): JSX.Element {
  const { always, ranges } = breakingWidths.value;
  const sometimes = ranges.length > 0 ? [`Breaks at ${ranges.map(describe).join(", ")}`] : [];
  const summary =
    [...sometimes, ...(always > 0 ? [`${counted(always, "problem")} at every width`] : [])].join("; ") ||
    "Holds at every width";
  return (
    <section class="widths" aria-label="Widths" aria-busy={isSearching.value}>
      <output title={summary}>{summary}</output>
      <div class={always > 0 ? "track broken" : "track"} onPointerDown={(press) => scrub(press)}>
        {ranges.map((range) => (
          <button
            aria-label={`Breaks at ${describe(range)}`}
            title={`Breaks at ${describe(range)}`}
            style={{ left: `${percentAt(range[0])}%`, width: `${percentAt(range[1]) - percentAt(range[0])}%` }}
            onPointerDown={(press) => scrub(press, range)}
            onClick={({ detail: clicks }) => clicks === 0 && showWidth(range[0])}
          />
        ))}
        {TICKS.map((width) => (
          <span style={{ left: `${percentAt(width)}%` }}>{width}</span>
        ))}
        <i style={{ left: `${percentAt(screenSize.value.x)}%` }} />
      </div>
    </section>
  );
}
