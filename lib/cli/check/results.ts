import type { SourceLine, UnityWarning } from "../../unity/index.js";
import type { Project } from "../project/project.js";
import { VERDICTS, type Verdict } from "./check-stage.js";
import type { Coverage, Move, Problem, Sight, Survey } from "./problem.js";

/** With its file as the user would type it. */
export type Placed<T> = T &
  SourceLine & {
    /** The other files in which it was seen. */
    readonly usedIn: string[];
  };

/** What is said of one file that was asked about. */
export interface Result extends Readonly<Record<Verdict, Placed<Problem>[]>> {
  readonly project: Project;
  readonly file: string;
  readonly moved: Placed<Move>[];
  warnings: readonly UnityWarning[];
  /** Of its own layout. A prefab that was checked where it is used has none. */
  coverage?: Coverage;
  /** Why the file could not be read. */
  error?: string;
}

export interface Run {
  readonly results: readonly Result[];
  readonly screens: ReadonlySet<string>;
  readonly coverage: Coverage;
  /** What it was compared with. */
  readonly since?: string;
  /** Each project as it was, under `--base`. */
  readonly bases: ReadonlyMap<Project, Project>;
}

/**
 * Files each problem and move once, under the file that holds its object. Where a change is known, that is a file which
 * has changed.
 */
export function resultsOf(
  project: Project,
  targets: readonly string[],
  surveys: readonly (Survey & { readonly moves: readonly Move[] })[],
  changed?: ReadonlySet<string>,
): Result[] {
  const lists = (): Pick<Result, Verdict | "moved"> => ({ findings: [], notChecked: [], asDesigned: [], moved: [] });
  const results = new Map<string, Result>(
    targets.map((path) => [path, { project, file: project.fileAt(path), ...lists(), warnings: [] }]),
  );
  const filed = new Map<string, Placed<Sight>[]>();

  function file<T extends Sight>(sight: T, listOf: (result: Result) => Placed<T>[]): void {
    const asked = sight.places.filter((place) => results.has(place.file));
    const place = asked.find((each) => changed?.has(each.file)) ?? asked.at(0) ?? sight.places[0];
    const key = `${place.file}:${place.line} ${sight.likeness}`;
    const copies = filed.get(key) ?? [];
    // Instances in one file are told apart where their overrides make them differ.
    let first = copies.find(({ host, extent }) => host !== sight.host || extent === sight.extent);
    if (!first) {
      const placed = { ...sight, file: project.fileAt(place.file), line: place.line, usedIn: [] };
      filed.set(key, [...copies, (first = placed)]);
      listOf(results.get(place.file) ?? results.get(targets[0])!).push(placed);
    }
    const [{ usedIn }, host] = [first, project.fileAt(sight.host)];
    if (sight.host !== place.file && !usedIn.includes(host)) usedIn.push(host);
  }

  for (const verdict of VERDICTS) {
    const problems = surveys.flatMap((survey) => survey.problems.filter((problem) => problem.verdict === verdict));
    for (const problem of problems) file(problem, (result) => result[verdict]);
  }
  for (const { path, moves, warnings, coverage, error } of surveys) {
    for (const move of moves) file(move, ({ moved }) => moved);
    if (results.has(path)) Object.assign(results.get(path)!, { warnings, coverage, error });
  }
  return [...results.values()];
}
