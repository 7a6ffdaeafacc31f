import type { KnownProblem, Snapshot } from "./baseline.js";
import { pathsUpFrom } from "./consequences.js";
import { LOOKOUTS } from "./lookouts.js";
import type { Bounds, Move, Problem, Survey } from "./problem.js";

/** A known problem counts again once it has grown by this much, and by this share. */
const WORSE = { by: 2, share: 0.1 };
/** The same for a lookout's, which was probably meant, and so may be adjusted. */
const FAR_WORSE = { by: 32, share: 1 };
/** In pixels. */
const MOVED = 0.5;

const keyOf = ({ rule, ids }: KnownProblem): string => JSON.stringify([rule, ids.toSorted()]);
const copyKeyOf = ({ likeness, extent }: KnownProblem): string => `${likeness} ${extent}`;

function hasGrown({ amount = 0 }: Problem, { amount: before = 0 }: KnownProblem, { by, share }: typeof WORSE): boolean {
  return amount - before > Math.max(by, share * before);
}

function isWorse(now: Problem, then: KnownProblem): boolean {
  // What could not be judged then is held against the change only if the change has made it larger.
  const hasSpread = then.verdict !== "notChecked" && now.screens.some((screen) => !then.screens.includes(screen));
  return hasSpread || hasGrown(now, then, WORSE);
}

/** A lookout speaks only of a part of the tree that nothing else has spoken of. */
function withoutRepeats(problems: readonly Problem[]): Problem[] {
  const isLookout = ({ rule }: Problem): boolean => LOOKOUTS.has(rule);
  const kept = problems.filter((problem) => !isLookout(problem));
  const named = new Set(kept.flatMap(({ paths, verdict }) => (verdict === "notChecked" ? [] : paths)));
  const holders = new Set([...named].flatMap(pathsUpFrom));
  for (const problem of problems.filter(isLookout)) {
    if (problem.paths.some((path) => holders.has(path) || pathsUpFrom(path).some((each) => named.has(each)))) continue;
    kept.push(problem);
    for (const path of problem.paths) named.add(path);
  }
  return kept;
}

/** Tells what a change did from what was there before it. */
export class Comparison {
  private readonly snapshots: Map<string, Snapshot> = new Map();
  private readonly likenesses: Set<string>;

  constructor(snapshots: readonly Snapshot[]) {
    for (const snapshot of snapshots) for (const name of namesOf(snapshot)) this.snapshots.set(name, snapshot);
    this.likenesses = new Set(snapshots.flatMap(({ problems }) => problems.map(copyKeyOf)));
  }

  /** The same file, though it may have been renamed. */
  before(survey: Survey): Snapshot | undefined {
    return namesOf(survey)
      .map((name) => this.snapshots.get(name))
      .find(Boolean);
  }

  /** Those that are new or worse. One that would pass as designed is a finding here, since it was not so before. */
  problemsOf(survey: Survey): Problem[] {
    const before = this.before(survey);
    const known = new Map(before?.problems.map((problem) => [keyOf(problem), problem]));
    const existed = (id: string): boolean => before !== undefined && Object.hasOwn(before.nodes, id);
    const isBroken = (problem: Problem): boolean => {
      const then = known.get(keyOf(problem));
      if (LOOKOUTS.has(problem.rule)) {
        const isNew = !then || hasGrown(problem, then, FAR_WORSE);
        return isNew && problem.verdict !== "notChecked" && problem.ids.every(existed);
      }
      if (then) return isWorse(problem, then);
      // A new instance of a prefab brings that prefab's old problems with it.
      return problem.ids.some(existed) || !this.likenesses.has(copyKeyOf(problem));
    };
    const broken = survey.problems.filter(isBroken);
    return withoutRepeats(broken).map((problem) => ({
      ...problem,
      rule: LOOKOUTS.get(problem.rule) ?? problem.rule,
      verdict: problem.verdict === "asDesigned" ? "findings" : problem.verdict,
    }));
  }

  /** A file that could not be read before either is not the change's doing. */
  errorOf(survey: Survey): string | undefined {
    return this.before(survey)?.error === undefined ? survey.error : undefined;
  }

  /** The nodes that have moved or changed size, less those that only went along with their parent. */
  movesOf(survey: Survey): Move[] {
    const { nodes } = this.before(survey) ?? {};
    const changeOf = (id: string | undefined, screen: string): number[] | undefined => {
      const [from, to] = [nodes?.[id!]?.[screen], survey.positions.get(id!)?.bounds.get(screen)];
      return from && to?.map((value, index) => value - from[index]);
    };
    const isSame = (a: readonly number[], b: readonly number[]): boolean =>
      a.every((value, index) => Math.abs(value - b[index]) <= MOVED);

    return [...survey.positions].flatMap(([id, { bounds, parentId, ...position }]): Move[] => {
      for (const [screen, to] of bounds) {
        const [own, carried = [0, 0, 0, 0]] = [changeOf(id, screen), changeOf(parentId, screen)];
        if (!own || [[0, 0, 0, 0], carried, [carried[0], carried[1], 0, 0]].some((each) => isSame(own, each))) continue;
        const from: Bounds = nodes![id][screen];
        const extent = Math.round(Math.hypot(...own));
        return [{ ...position, extent, ids: [id], screen, from, to }];
      }
      return [];
    });
  }
}

/** The ways to know a file again, surest first. */
function namesOf({ path, guid }: Pick<Snapshot, "path" | "guid">): string[] {
  return guid === undefined ? [path] : [`${guid}/${path}`, `/${guid}`, path];
}
