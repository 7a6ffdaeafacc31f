import { Inspector } from "../../testing/rules/find-violations.js";
import type { StrictRuleOptions } from "../../testing/rules/rule.js";
import { count, warn } from "../command.js";
import { isUnityFile } from "../load-file.js";
import { progressReporter } from "../progress-reporter.js";
import { filesOf } from "../project/files-of.js";
import { projectOf } from "../project/find-project.js";
import { baseOf, type Base } from "../project/git-base.js";
import { withUsers } from "../project/prefab-users.js";
import { pathFrom, type Project } from "../project/project.js";
import { readBaseline, snapshotOf, writeBaseline, type Snapshot } from "./baseline.js";
import { Comparison } from "./compare.js";
import { withoutConsequences } from "./consequences.js";
import { lookoutsFor } from "./lookouts.js";
import { parseRules } from "./parse-rules.js";
import type { Coverage, Survey } from "./problem.js";
import { resultsOf, type Result, type Run } from "./results.js";
import type { StageOptions } from "./stage.js";
import { isExcluded, surveyProject, type ProjectOptions } from "./survey-project.js";

export interface CheckOptions extends StageOptions {
  readonly rules: readonly string[] | undefined;
  readonly ruleOptions: StrictRuleOptions;
  /** At most one of these three is given. */
  readonly base?: string;
  readonly baseline?: string;
  readonly newBaseline?: string;
}

/** For each rule on each screen. High, so that what cannot be checked does not crowd out what can. */
const MAX_FINDINGS = 1000;
/** Any layout may rest on one of these, so a change to one has every file checked. */
const ASSET =
  /\.(meta|cs|asset|ttf|otf|ttc|fontsettings|png|jpe?g|gif|psd|psb|tga|tiff?|bmp)$|manifest\.json$|ProjectVersion\.txt$/i;

/** The paths to check in each project. A folder stands for what is under it, less what the config excludes. */
async function targetsOf(operands: readonly string[], { flags }: CheckOptions): Promise<Map<Project, string[]>> {
  const targets = new Map<Project, Set<string>>();
  for (const operand of operands) {
    const files = filesOf(operand);
    const isFolder = files[0] !== operand;
    for (const file of files) {
      const project = await projectOf(file, flags, isFolder ? operand : undefined);
      const path = pathFrom(project.root, file);
      if (isFolder && isExcluded(project, path)) continue;
      targets.set(project, (targets.get(project) ?? new Set<string>()).add(path));
    }
  }
  return new Map([...targets].map(([project, paths]) => [project, [...paths]]));
}

/** The targets that a change can have reached. */
async function reachedBy(base: Base, project: Project, targets: readonly string[]): Promise<readonly string[]> {
  const changed = [...base.changed];
  const isAsset = (path: string): boolean => ASSET.test(path) && !isUnityFile(path.replace(/\.meta$/, ""));
  if (changed.some(isAsset) || project.config.contexts.length > 0) return targets;
  const edited = changed.map((path) => path.replace(/\.meta$/, ""));
  const reached = new Set([...(await withUsers(project, edited)), ...(await withUsers(base.project, edited))]);
  // A change to a file that was not asked about can still move the instances that it holds of one that was.
  const asked = new Set(targets);
  const isElsewhere = edited.some((path) => isUnityFile(path) && !asked.has(path) && project.read(path));
  return isElsewhere ? targets : targets.filter((path) => reached.has(path));
}

/**
 * The same files as they were. To them it adds those that have gone, which they may have been renamed from, and the
 * prefabs that hold today's problems, which may have had them all along.
 */
function pathsInBase(base: Base, project: Project, paths: readonly string[], surveys: readonly Survey[]): string[] {
  const gone = [...base.changed].filter((path) => isUnityFile(path) && !project.read(path));
  const added = surveys.filter(({ path }) => base.changed.has(path));
  const holders = added.flatMap(({ problems }) => problems.flatMap(({ places }) => places.map(({ file }) => file)));
  return [...new Set([...paths, ...gone, ...holders])].filter((path) => base.project.read(path));
}

export async function runCheck(operands: readonly string[], options: CheckOptions): Promise<Run> {
  const { rules, ruleOptions } = options;
  const since = options.base ?? options.baseline ?? options.newBaseline;
  const baseline = options.baseline === undefined ? undefined : new Comparison(readBaseline(options.baseline));
  const projects = await targetsOf(operands, options);
  const total = [...projects.values()].flat().length;
  if (total !== operands.length) warn(`checking ${count(total, "file")}`);

  const report = progressReporter();
  const inspectors = new Map<string, Inspector>();
  const [results, snapshots] = [new Array<Result>(), new Array<Snapshot>()];
  const [screens, bases, damage] = [new Set<string>(), new Map<Project, Project>(), new Set<string>()];
  const coverage: Coverage = { nodes: 0, checked: 0, inAnyParent: 0, panels: 0 };
  for (const [project, targets] of projects) {
    const names = (rules ?? project.config.rules ?? ["default"]).join();
    if (!inspectors.has(names)) {
      const chosen = parseRules([names], ruleOptions);
      const lookouts = since === undefined ? [] : lookoutsFor(chosen);
      inspectors.set(names, new Inspector("check", [...chosen, ...lookouts], MAX_FINDINGS));
    }
    const surveying: ProjectOptions = {
      ...options,
      inspector: inspectors.get(names)!,
      trustsEditor: !ruleOptions.strict && (rules ?? ["default"]).join() === "default",
      isComparing: since !== undefined,
      progress: (path, done, all) => report(`checking ${done + 1} of ${all}: ${project.fileAt(path)}`),
    };
    const base = options.base === undefined ? undefined : baseOf(project, options.base);
    const paths = base ? await reachedBy(base, project, targets) : targets;
    const surveys = await surveyProject(project, paths, surveying);
    let comparison = baseline;
    if (base) {
      bases.set(project, base.project);
      const before = await surveyProject(base.project, pathsInBase(base, project, paths, surveys), surveying);
      comparison = new Comparison(before.map(snapshotOf));
    } else if (options.newBaseline !== undefined) {
      const own = surveys.map(snapshotOf);
      snapshots.push(...own);
      comparison = new Comparison(own);
    }

    const compared = surveys.map((survey) => {
      for (const name of survey.screens) screens.add(name);
      for (const key of Object.keys(coverage) as (keyof Coverage)[]) coverage[key] += survey.coverage[key];
      for (const { code, message } of survey.warnings) if (code === "damaged-asset") damage.add(message);
      if (survey.error !== undefined) warn(survey.error);
      const problems = withoutConsequences(comparison?.problemsOf(survey) ?? survey.problems);
      const error = comparison && !base?.changed.has(survey.path) ? comparison.errorOf(survey) : survey.error;
      return { ...survey, error, problems, moves: comparison?.movesOf(survey) ?? [] };
    });
    results.push(...resultsOf(project, targets, compared, base?.changed));
  }

  damage.forEach(warn);
  const isWhole = options.base === undefined && results.every(({ error }) => error === undefined);
  if (isWhole) for (const inspector of inspectors.values()) inspector.requireSelections();
  if (options.newBaseline !== undefined) writeBaseline(options.newBaseline, snapshots);
  return { results, screens, coverage, bases, since };
}
