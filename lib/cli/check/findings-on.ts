import { CanvasScaler } from "../../index.js";
import { NO_INSETS } from "../../testing/insets.js";
import { Inspector, type Finding } from "../../testing/rules/find-violations.js";
import type { LoadedFile, LoadedScene } from "../load-file.js";
import { StageCheck } from "./check-stage.js";
import { locate } from "./doubts.js";
import { parseRules } from "./parse-rules.js";
import { screenOfSize } from "./screens.js";
import { viewOf } from "./stage.js";
import { isExempt } from "./survey-file.js";

/** The findings that `check` stands behind in what a scene shows, at the size that it has now. */
export function findingsOn(scene: LoadedScene, file: LoadedFile): Finding[] {
  const size = scene.screen.getComponent(CanvasScaler)?.screenSize.value;
  const view = size ? viewOf(scene, screenOfSize(size)) : { name: "", show: () => NO_INSETS };
  const stage = { scene, views: [view], hasScreen: !scene.isWorldSpace, warnings: locate(scene, file) };
  const inspector = new Inspector("render", parseRules(file.project.config.rules ?? ["default"], { tolerance: 0.5 }));
  const faults = new StageCheck(stage, { inspector, trustsEditor: true }).run();
  const placesOf = ({ nodes }: Finding): { file: string; line: number }[] => [
    { file: file.path, line: 1 },
    ...nodes.flatMap((node) => scene.origins.get(node)?.source ?? []),
  ];
  return faults
    .filter(({ verdict, panel }) => verdict === "findings" && !panel)
    .map(({ finding }) => finding)
    .filter((finding) => !isExempt({ ...finding, places: placesOf(finding) }, file.project));
}
