import { withUsers } from "../project/prefab-users.js";
import type { Project } from "../project/project.js";
import type { Survey } from "./problem.js";
import { contextOf } from "./stage.js";
import { surveyFile, type SurveyOptions } from "./survey-file.js";

export interface ProjectOptions extends Omit<SurveyOptions, "targets" | "placed"> {
  progress(path: string, done: number, total: number): void;
}

export const isExcluded = (project: Project, path: string): boolean =>
  project.config.exclude.some((covers) => covers(project.fileAt(path)));

/**
 * Surveys some files, one at a time. A prefab is checked where the project uses it, so its users go first. It is
 * checked by itself only if none of them has put it in a parent, or if the config gives it one.
 */
export async function surveyProject(
  project: Project,
  paths: readonly string[],
  options: ProjectOptions,
): Promise<Survey[]> {
  const [targets, placed] = [new Set(paths), new Set<string>()];
  const ordered = (await withUsers(project, paths)).filter((path) => targets.has(path) || !isExcluded(project, path));
  const surveys: Survey[] = [];
  for (const [index, path] of ordered.entries()) {
    options.progress(path, index, ordered.length);
    if (placed.has(path) && !contextOf({ project, path })) continue;
    const survey = await surveyFile(project, path, { ...options, targets, placed });
    // A broken user is no fault of the prefab that was asked about.
    if (targets.has(path) || survey.error === undefined) surveys.push(survey);
  }
  return surveys;
}
