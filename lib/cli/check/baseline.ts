import { writeFileSync } from "node:fs";
import { messageOf } from "../command.js";
import { readJson } from "../project/read-text.js";
import type { Bounds, Problem, Survey } from "./problem.js";

export type KnownProblem = Pick<Problem, "verdict" | "rule" | "ids" | "likeness" | "extent" | "amount" | "screens">;

/** What a comparison needs of a file's earlier survey. */
export interface Snapshot {
  readonly path: string;
  readonly guid?: string;
  readonly error?: string;
  readonly problems: readonly KnownProblem[];
  /** By node id, then by screen. */
  readonly nodes: Readonly<Record<string, Readonly<Record<string, Bounds>>>>;
}

const VERSION = 1;

export function snapshotOf({ path, guid, error, problems, positions }: Survey): Snapshot {
  return {
    path,
    guid,
    error: error && "unreadable",
    problems: problems.map(({ verdict, rule, paths, ids, likeness, extent, amount, screens }) => {
      return { verdict, rule, paths, ids, likeness, extent, amount: amount && Number(amount.toFixed(2)), screens };
    }),
    nodes: Object.fromEntries([...positions].map(([id, { bounds }]) => [id, Object.fromEntries(bounds)])),
  };
}

/** With a line for each problem and each node, so that it merges and compares well. */
export function writeBaseline(file: string, snapshots: readonly Snapshot[]): void {
  const json = JSON.stringify;
  const lines = (items: readonly string[]): string => items.map((item) => `\n${item}`).join(",");
  const entryOf = ({ problems, nodes, ...rest }: Snapshot): string => {
    const placed = Object.entries(nodes).map(([id, bounds]) => `  ${json(id)}:${json(bounds)}`);
    const known = problems.map((problem) => `  ${json(problem)}`);
    return `${json(rest).slice(0, -1)},"problems":[${lines(known)}],"nodes":{${lines(placed)}}}`;
  };
  const sorted = snapshots.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  writeFileSync(file, `{"baseline":${VERSION},"files":[${lines(sorted.map(entryOf))}\n]}\n`);
}

function isSnapshot(entry: Snapshot | undefined): boolean {
  const isKnown = (problem: KnownProblem): boolean => Array.isArray(problem?.ids) && Array.isArray(problem.screens);
  if (typeof entry?.path !== "string" || !Array.isArray(entry.problems) || !entry.nodes) return false;
  const bounds = Object.values(entry.nodes).flatMap((screens) => Object.values(screens ?? [null]));
  return entry.problems.every(isKnown) && bounds.every(Array.isArray);
}

export function readBaseline(file: string): Snapshot[] {
  try {
    const { baseline, files } = (readJson(file) ?? {}) as { baseline?: unknown; files?: Snapshot[] };
    if (baseline === VERSION && Array.isArray(files) && files.every(isSnapshot)) return files;
    throw new Error("it is not a baseline that this version wrote.");
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause).replace(/\.$/, "")}. --write-baseline makes one.`, { cause });
  }
}
