import { CanvasScaler, type RectTransform, type Vector2 } from "../index.js";
import { formatSize } from "../testing/format.js";
import { NO_INSETS } from "../testing/insets.js";
import { Inspector, type Finding } from "../testing/rules/find-violations.js";
import { pathMatcherOf } from "../testing/rules/selector.js";
import { SvgAssets } from "../testing/svg/assets.js";
import { composePage } from "../testing/svg/compose-page.js";
import { drawView, type Mark, type View as Picture, type ViewOptions } from "../testing/svg/draw-view.js";
import { scaleToFit } from "../testing/svg/render-svg.js";
import { unityLooksToDraw } from "../testing/unity-look.js";
import { StageCheck } from "./check/check-stage.js";
import { lineageOf, Panels } from "./check/panels.js";
import { parseRules } from "./check/parse-rules.js";
import { screenOfSize } from "./check/screens.js";
import { stagesOf, viewOf, type Stage, type StageOptions, type View } from "./check/stage.js";
import { isExempt } from "./check/survey-file.js";
import { warn } from "./command.js";
import { entriesOf, withoutStandIn, type LoadedFile } from "./load-file.js";

export interface RenderOptions extends StageOptions {
  /** Patterns for the hidden nodes to show. */
  readonly show: readonly string[];
  readonly check: boolean;
  readonly view: ViewOptions;
}

/** The screens that were asked for, or else the size that the file has. A root with no screen is drawn once. */
function viewsToDraw({ scene, views, hasScreen }: Stage, sizes: readonly Vector2[]): readonly View[] {
  if (!hasScreen) return views.slice(0, 1);
  if (sizes.length > 0) return views;
  const size = scene.screen.getComponent(CanvasScaler)?.screenSize.value;
  return [size ? viewOf(scene, screenOfSize(size)) : { name: "", show: () => NO_INSETS }];
}

/** What `check` stands behind in one view, among the nodes that are drawn. */
function findingsIn(view: View, stage: Stage, shown: readonly RectTransform[], file: LoadedFile): Finding[] {
  const inspector = new Inspector("render", parseRules(file.project.config.rules ?? ["default"], { tolerance: 0.5 }));
  // In a parent that is only a guess, a finding must hold in the other guesses too.
  const views = stage.unknownParent ? stage.views : [view];
  const drawn = new Set(shown.flatMap(lineageOf));
  const placesOf = ({ nodes }: Finding): { file: string; line: number }[] => [
    { file: file.path, line: 1 },
    ...nodes.flatMap((node) => stage.scene.origins.get(node)?.source ?? []),
  ];
  return new StageCheck({ ...stage, views }, { inspector, trustsEditor: true })
    .run()
    .filter(({ verdict, panel }) => verdict === "findings" && (!panel || drawn.has(panel)))
    .map(({ finding }) => finding)
    .filter((finding) => !isExempt({ ...finding, places: placesOf(finding) }, file.project));
}

function nodesMatching(pattern: string, stages: readonly Stage[]): RectTransform[] {
  const matches = pathMatcherOf(pattern);
  const entries = stages.flatMap(({ scene }) => entriesOf(scene)).filter(({ path }) => matches(path));
  if (entries.length === 0) throw new Error(`--show ${pattern} matches no node.`);
  return entries.map(({ node }) => node);
}

/** Each root of a file, set as `check` sets it, as one SVG document. */
export async function renderFile(file: LoadedFile, options: RenderOptions): Promise<string> {
  const { sizes } = options;
  const stages = await stagesOf(file, options);
  const wanted = options.show.flatMap((pattern) => nodesMatching(pattern, stages));
  // Several sizes share one scale, so that they can be compared.
  const scaleFor = sizes.length > 1 ? (): number => Math.min(...sizes.map(scaleToFit)) : scaleToFit;
  const [assets, pictures, listed] = [new SvgAssets(), new Array<Picture>(), new Array<Mark>()];

  for (const stage of stages) {
    const { root, facts } = stage.scene;
    const panels = new Panels(stage.scene);
    const lookOf = facts && !options.view.wireframe ? await unityLooksToDraw(facts, file.read, warn) : undefined;
    const shown = [root, ...wanted.filter((node) => lineageOf(node).includes(root))];
    for (const [index, view] of viewsToDraw(stage, sizes).entries()) {
      const findings = options.check ? findingsIn(view, stage, shown, file) : [];
      const where = stage.hasScreen && sizes.length > 0 ? ` at ${formatSize(sizes[index])}` : "";
      listed.push(...findings.map((finding) => ({ ...finding, message: withoutStandIn(finding.message) + where })));
      const undos = shown.map((node) => panels.show(node));
      view.show();
      const drawing = { ...options.view, findings, lookOf: lookOf && panels.fading(lookOf) };
      pictures.push(drawView(root, scaleFor, drawing, assets));
      for (const undo of undos) undo();
    }
  }
  return composePage(pictures, { ...options.view, findings: listed }, assets.toDefs());
}
