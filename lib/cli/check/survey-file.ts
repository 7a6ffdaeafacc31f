import type { RectTransform } from "../../index.js";
import { round } from "../../testing/format.js";
import { pathMatcherOf } from "../../testing/rules/selector.js";
import type { SourceLine } from "../../unity/index.js";
import { messageOf } from "../command.js";
import { loadFrom, withoutStandIn, type LoadedFile } from "../load-file.js";
import type { Project } from "../project/project.js";
import { StageCheck, type Fault, type Judging } from "./check-stage.js";
import { LOOKOUTS } from "./lookouts.js";
import { lineageOf, type Panel } from "./panels.js";
import type { Problem, Survey } from "./problem.js";
import { stagesOf, type Stage, type StageOptions, type View } from "./stage.js";

export interface SurveyOptions extends StageOptions, Judging {
  /** The files that were asked about. Of any other, only its instances of these count. */
  readonly targets: ReadonlySet<string>;
  /** Gains the prefabs that have now been checked inside another node. */
  readonly placed: Set<string>;
}

/** Adds one stage's problems, positions and coverage to a survey. */
class StageSurvey {
  private readonly check: StageCheck;

  constructor(
    private readonly file: LoadedFile,
    private readonly stage: Stage,
    private readonly options: SurveyOptions,
    private readonly survey: Survey,
  ) {
    this.check = new StageCheck(stage, options);
  }

  run(): void {
    const { stage, survey } = this;
    const ends = [stage.views[0], stage.unknownParent ? undefined : stage.views.at(-1)];
    const faults = this.check.run((panel, view) => {
      if (view === ends[0]) this.count(panel);
      if (this.options.isComparing && ends.includes(view)) this.measure(panel, view);
    });
    for (const fault of faults) {
      const problem = fault.finding.nodes.some((node) => this.isAsked(node)) && this.problemOf(fault);
      if (problem && !isExempt(problem, this.file.project)) survey.problems.push(problem);
    }
    if (stage.hasScreen) for (const { name } of stage.views) survey.screens.add(name);
    if (stage.note) survey.warnings.push(stage.note);
  }

  private isAsked(node: RectTransform): boolean {
    const { targets } = this.options;
    const isTarget = (each: RectTransform): boolean =>
      this.stage.scene.origins.get(each)?.prefabs.some(({ file }) => targets.has(file)) ?? false;
    return targets.has(this.file.path) || lineageOf(node).some(isTarget);
  }

  private count({ node: panel, members }: Panel): void {
    const { scene, unknownParent } = this.stage;
    const { coverage } = this.survey;
    if (panel !== scene.root && this.isAsked(panel)) coverage.panels++;
    for (const node of members) {
      const origin = scene.origins.get(node);
      if (!origin || !this.isAsked(node)) continue;
      coverage.nodes++;
      if (this.check.doubts.omission([node])) continue;
      coverage.checked++;
      if (unknownParent) coverage.inAnyParent++;
      if (node !== scene.root) for (const { file } of origin.prefabs) this.options.placed.add(file);
    }
  }

  private measure({ members }: Panel, { name }: View): void {
    const { origins } = this.stage.scene;
    const { positions } = this.survey;
    for (const node of members) {
      const id = origins.get(node)?.id;
      if (id === undefined || !this.isAsked(node)) continue;
      if (!positions.has(id)) {
        positions.set(id, {
          host: this.file.path,
          path: withoutStandIn(node.path),
          parentId: origins.get(node.parent.value!)?.id,
          places: this.placesOf([node]),
          likeness: this.definitionOf(node),
          bounds: new Map(),
        });
      }
      const { x, y, width, height } = node.screenRect.value;
      positions.get(id)!.bounds.set(name, [round(x), round(y), round(width), round(height)]);
    }
  }

  private idOf(node: RectTransform): string {
    return this.stage.scene.origins.get(node)?.id ?? node.path;
  }

  /** The object that a node is a copy of. */
  private definitionOf(node: RectTransform): string {
    const { origins, facts } = this.stage.scene;
    const file = origins.get(node)?.source.file ?? this.file.path;
    return `${this.file.project.guidOf(file) ?? file}:${facts ? /-?\d*$/.exec(this.idOf(node))![0] : this.idOf(node)}`;
  }

  /** From the nodes' own objects outwards. An instance's root comes last, since what holds the instance places it. */
  private placesOf(nodes: readonly RectTransform[]): SourceLine[] {
    const { origins } = this.stage.scene;
    const lineages = nodes.toReversed().map((node) => lineageOf(node).flatMap((each) => origins.get(each) ?? []));
    const own = lineages.flatMap((lineage) => lineage.slice(0, 1));
    const holders = lineages
      .flatMap((lineage) => lineage.slice(1))
      .filter(({ source }) => source.file !== this.file.path);
    const inHost = { file: this.file.path, line: own.at(0)?.line ?? 1 };
    const isOneFile = own.every(({ source, prefabs }) => prefabs.length === 0 && source.file === own[0].source.file);
    const [sources, outer] = [own, holders].map((each) => each.map(({ source }) => source));
    const places = isOneFile
      ? [...sources, ...outer, inHost]
      : [...outer.filter(({ file }) => !sources.some((each) => each.file === file)), inHost, ...sources];
    return places.filter(({ file }, index) => places.findIndex((each) => each.file === file) === index);
  }

  private problemOf({ finding, verdict, extent, view, views, panel, reason }: Fault): Problem {
    const { rule, nodes, amount } = finding;
    return {
      verdict,
      rule,
      paths: finding.paths.map(withoutStandIn),
      message: withoutStandIn(finding.message),
      amount,
      screen: view,
      screens: views,
      isOnEveryScreen: views.length === this.stage.views.length,
      panel: panel && withoutStandIn(panel.path),
      reason,
      host: this.file.path,
      ids: nodes.map((node) => this.idOf(node)),
      places: this.placesOf(nodes),
      likeness: [rule, ...nodes.map((node) => this.definitionOf(node)).sort()].join(" "),
      extent: Math.round(extent),
    };
  }
}

/** An exemption of a node covers all that is below it. */
export function isExempt(
  { rule, paths, places }: Pick<Problem, "rule" | "paths" | "places">,
  project: Project,
): boolean {
  const name = LOOKOUTS.get(rule) ?? rule;
  return project.config.exemptions.some(
    ({ coversFile, node, rule: only = name }) =>
      only === name &&
      places.some(({ file }) => coversFile(project.fileAt(file))) &&
      (node === undefined || paths.some(pathMatcherOf(`${node}/**`))),
  );
}

/** Never throws: what stops a file is its `error`. */
export async function surveyFile(project: Project, path: string, options: SurveyOptions): Promise<Survey> {
  const survey: Survey = {
    path,
    guid: project.guidOf(path),
    problems: [],
    positions: new Map(),
    screens: new Set(),
    coverage: { nodes: 0, checked: 0, inAnyParent: 0, panels: 0 },
    warnings: [],
  };
  let file: LoadedFile | undefined;
  try {
    file = await loadFrom(project, path, options.flags);
    for (const warning of file.warnings) survey.warnings.push(warning);
    for (const stage of await stagesOf(file, options)) new StageSurvey(file, stage, options, survey).run();
  } catch (error) {
    survey.error = (file ? `${project.fileAt(path)}: ` : "") + messageOf(error);
  }
  // A copy, since a string that was cut from a file keeps all of that file in memory.
  return structuredClone(survey);
}
