import { coldScenes } from "../suite/cold-start.js";
import { LARGE } from "../suite/plan.js";
import { type Result, isFeature, isFigure, isRow } from "../suite/results.js";
import { mean, ofKind, worst } from "./speedup.js";
import { type Table, figure } from "./tables.js";

/** One line of the targets: a few figures of one kind, each with its limit. */
export interface Target {
  work: string;
  bound: "≥" | "≤";
  unit: string;
  parts: Part[];
}

type Part = readonly [name: string, value: number, limit: number];

/** The default rules are to take a fifth of this, their time in ms in the first release on the same kind of machine. */
const FIRST_RULES_TIME = 167;
/** A count that is logarithmic doubles from 100 nodes to 10,000, give or take the rounding of a tree's depth. */
const LOGARITHMIC = 2.5;

export function targetsOf(results: readonly Result[]): Target[] {
  const rows = results.filter(isRow);
  const time = (name: string): number => results.filter(isFeature).find((row) => row.name === name)?.time ?? NaN;
  const value = (name: string): number => results.filter(isFigure).find((row) => row.figure === name)?.value ?? NaN;
  const atLeast = (work: string, parts: Part[]): Target => ({ work, bound: "≥", unit: "x", parts });
  const atMost = (work: string, unit: string, parts: Part[]): Target => ({ work, bound: "≤", unit, parts });

  const bound = (operation: string, who: string): number => time(`${operation}, 10,000 nodes, ${who}`);
  function overhead(ours: string, plain: string): Part[] {
    const life = (who: string): number => bound("mount", who) + bound("unmount", who);
    const ratio = (operation: string): number => bound(operation, ours) / bound(operation, plain);
    return [
      ["mount and unmount", life(ours) / life(plain), 1.5],
      ["edit", Math.max(ratio("edit in a row"), ratio("move half the rows")), 1.5],
      ["resize", ratio("resize"), 1.5],
    ];
  }
  const pixi = (name: string, limit: number): Part => [
    name,
    bound(name, "@pixi/layout") / bound(name, "rect-signals/pixi"),
    limit,
  ];
  const list = (name: string, row: string): Part => [
    name,
    time(`${row}, @tanstack/virtual-core`) / time(`${row}, rect-signals`),
    2,
  ];
  const looks = (name: string, count: string): number => value(`hitTest, boxes looked at in a ${name} of ${count}`);

  const built = ofKind(rows, "first layout", "read");
  const editKinds = ["edit", "structural edit", "resize"] as const;
  const edits = editKinds.flatMap((kind) => ofKind(rows, kind));
  return [
    atLeast(
      "Cold start",
      coldScenes.map(({ size }) => [
        figure(size),
        worst(ofKind(rows, "cold start").filter(({ nodes }) => Math.abs(nodes / size - 1) < 0.2)),
        1.5,
      ]),
    ),
    atMost("DOM's cost over hand-placed", "x", overhead("rect-signals/dom", "hand-placed")),
    atMost("React's over plain React", "x", overhead("rect-signals/react", "plain React")),
    atLeast("Worst first layout", [
      ["to 10,000", worst(built.filter(({ nodes }) => nodes < LARGE)), 5],
      ["100,000", worst(built.filter(({ nodes }) => nodes >= LARGE)), 2],
    ]),
    atLeast("Worst edit or resize", [
      ["followTree", worst(edits.filter(({ mode }) => mode === "followTree")), 5],
      ["effects", worst(edits.filter(({ mode }) => mode === "effects")), 3],
    ]),
    atLeast(
      "Mean of both modes",
      editKinds.map((kind) => [kind, mean(ofKind(rows, kind)), 10]),
    ),
    atLeast("Against `@pixi/layout`", [pixi("mount", 3), pixi("unmount", 1), pixi("resize", 5)]),
    atLeast("Against `@tanstack/virtual-core`", [
      list("build", "open 100,000 measured rows"),
      list("scroll", "scroll and measure in 100,000 rows"),
    ]),
    atMost(
      "`hitTest`'s count, 10,000 over 100",
      "x",
      ["list", "grid"].map((name) => [name, looks(name, "10,000") / looks(name, "100"), LOGARITHMIC]),
    ),
    atMost("Default rules", " ms", [
      ["10,000 nodes", time("the default rules, a list of 10,000"), FIRST_RULES_TIME / 5],
    ]),
    atMost("Bytes", "", [
      ["node's heap", value("heap for a node"), 1000],
      ["gzipped core", value("core bundle"), 20_000],
      ["React", value("bundle of React's Canvas and Rect"), 28_000],
    ]),
  ];
}

/** One part of a target, judged. */
export interface Check {
  name: string;
  measured: string;
  limit: string;
  verdict: "met" | "missed" | "not measured";
}

function judge({ work, bound, unit, parts }: Target): Check[] {
  return parts.map(([name, value, limit]) => ({
    name: `${work}: ${name}`,
    measured: figure(value, unit),
    limit: bound + figure(limit, unit),
    verdict: Number.isNaN(value)
      ? "not measured"
      : (bound === "≥" ? value >= limit : value <= limit)
        ? "met"
        : "missed",
  }));
}

export function checksOf(results: readonly Result[]): Check[] {
  return targetsOf(results).flatMap(judge);
}

export const checkTable: Table<Check> = {
  columns: { work: -52, measured: 10, target: 10, result: -6 },
  cells: ({ name, measured, limit, verdict }) => [name, measured, limit, verdict],
};

/** A line for each target, with the parts that miss in bold. */
export const targetTable: Table<Target> = {
  columns: { Work: -1, Measured: -1, Target: -1, Result: -1 },
  cells(target) {
    const checks = judge(target);
    const verdicts = checks.map(({ verdict }) => verdict);
    const limits = checks.map(({ limit }) => limit);
    return [
      `${target.work}: ${target.parts.map(([name]) => name).join("; ")}`,
      checks.map(({ measured, verdict }) => (verdict === "missed" ? `**${measured}**` : measured)).join("; "),
      new Set(limits).size === 1 ? limits[0]! : limits.join("; "),
      verdicts.includes("missed") ? "missed" : (verdicts.find((verdict) => verdict !== "met") ?? "met"),
    ];
  },
};
