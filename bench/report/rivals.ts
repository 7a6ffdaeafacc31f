import type { FeatureRow } from "../suite/feature.js";
import { type Table, duration, figure } from "./tables.js";

/** By how the names of their rows end. */
const RIVALS: Record<string, string[]> = {
  "rect-signals": ["@tanstack/virtual-core", "bare signals"],
  "rect-signals/dom": ["hand-placed", "CSS flex"],
  "rect-signals/react": ["plain React"],
  "rect-signals/pixi": ["@pixi/layout"],
};

export interface Match {
  rival: string;
  ours: FeatureRow;
  theirs: FeatureRow;
}

export function matchesIn(rows: readonly FeatureRow[]): Match[] {
  return rows.flatMap((ours) => {
    const [, work = "", who = ""] = /(.*), (.*)/.exec(ours.name) ?? [];
    return (RIVALS[who] ?? []).flatMap((rival) =>
      rows.filter(({ name }) => name === `${work}, ${rival}`).map((theirs) => ({ rival, ours, theirs })),
    );
  });
}

export const matchTable: Table<Match> = {
  columns: { operation: -1, time: 1, rival: -1, "its time": 1, "speed-up": 1 },
  cells: ({ rival, ours, theirs }) => [
    ours.name,
    duration(ours.time),
    rival,
    duration(theirs.time),
    figure(theirs.time / ours.time, "x"),
  ],
};
