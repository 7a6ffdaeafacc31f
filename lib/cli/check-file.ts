import { NO_INSETS } from "../testing/insets.js";
import type { Device } from "../testing/devices.js";
import { formatSize } from "../testing/format.js";
import type { Finding, Inspector } from "../testing/rules/find-violations.js";
import { shareInsets } from "../testing/safe-areas.js";
import type { UnityWarning } from "../unity/index.js";
import { doubtsOf, isEstimate, locate, misestimated, unknownParentOf, type Located } from "./doubts.js";
import { faceOn, showOn, withoutStandIn, type LoadedFile, type LoadedScene } from "./load-file.js";

/** One rule broken by the same nodes, on however many screens. The message and amount are from the worst. */
export interface Problem {
  readonly rule: string;
  readonly paths: readonly string[];
  message: string;
  amount: number | undefined;
  /** The worst screen. */
  screen: string;
  readonly screens: string[];
  /** The warning that makes it uncertain. */
  readonly reason?: UnityWarning;
}

export interface FileReport {
  readonly findings: readonly Problem[];
  /** Would be findings, but rest on something that could not be read exactly. */
  readonly notChecked: readonly Problem[];
  /** Would be findings, but are the same on any screen, so their author has seen them in the editor. */
  readonly asDesigned: readonly Problem[];
  readonly warnings: readonly UnityWarning[];
}

interface CheckOptions {
  readonly screens: readonly Device[];
  readonly inspector: Inspector;
  /** Whether the file was laid out by eye, in an editor. */
  readonly trustsEditor?: boolean;
  /** Whether the screens are only a guess at the parent of a root with no canvas. */
  readonly doubtsStandIn?: boolean;
}

type Verdict = Exclude<keyof FileReport, "warnings">;
/** Each finding's amount on one screen. */
type Amounts = ReadonlyMap<string, number>;

/** Amounts that differ by less than this print the same. */
const SAME_AMOUNT = 0.005;
/** In the canvas's units: so slight that a small screen scales it to under the tolerance. */
const UNSEEN = 2;
/** What stays the same on screens as unlike as these does not depend on the screen. */
const PROBES = [
  { x: 360, y: 800 },
  { x: 1280, y: 720 },
  { x: 3440, y: 1440 },
].map((size): Device => ({ name: "", size, insets: NO_INSETS }));

function keyOf({ rule, paths, amount, message }: Finding): string {
  return JSON.stringify([rule, paths, amount === undefined && message]);
}

/** `slack` is the most that counts as the same as no finding at all. */
function isSameIn(all: readonly Amounts[], key: string, amount: number, slack: number = -Infinity): boolean {
  return all.every((amounts) =>
    amounts.has(key) ? Math.abs(amounts.get(key)! - amount) < SAME_AMOUNT : amount <= slack,
  );
}

function checkScene(
  scene: LoadedScene,
  located: Located,
  options: CheckOptions,
): Record<Verdict, Map<string, Problem>> {
  const inspect = (each: LoadedScene, { size, insets }: Device): Finding[] => {
    showOn(each, size);
    return options.inspector.inspect(each.root, shareInsets(each.screen, insets));
  };
  /** In the canvas's units, whatever its scale. */
  const ownAmount = ({ screen }: LoadedScene, { amount = 0 }: Finding): number => amount / screen.localScale.value.x;
  const amountsOf = (each: LoadedScene, device: Device): Amounts =>
    new Map(inspect(each, device).map((finding) => [keyOf(finding), ownAmount(each, finding)]));

  const shown = located.filter(([node]) => node.activeInHierarchy.value);
  const estimates = shown.filter(([, warning]) => isEstimate(warning));
  const omissions = shown.filter(([, warning]) => !isEstimate(warning));
  const [guessed, omitted] = [doubtsOf(scene.root, estimates), doubtsOf(scene.root, omissions)];
  const probed = options.trustsEditor ? PROBES.map((probe) => amountsOf(scene, probe)) : undefined;
  const unplaced = options.doubtsStandIn ? unknownParentOf(scene) : undefined;
  let variants: LoadedScene[] | undefined;

  const problems = { findings: new Map(), notChecked: new Map(), asDesigned: new Map() };
  for (const device of options.screens) {
    const screen = device.name === "" ? formatSize(device.size) : `${formatSize(device.size)} (${device.name})`;
    let misjudged: Amounts[] | undefined;
    for (const finding of inspect(scene, device)) {
      const { rule, nodes, amount } = finding;
      // A panel that is faded out waits its turn in the same place as another.
      if (rule === "noOverlap" && nodes.some((node) => scene.hidden?.has(node))) continue;
      const [key, own] = [keyOf(finding), ownAmount(scene, finding)];

      let reason = nodes.map((node) => omitted.get(node)).find(Boolean);
      const guess = nodes.map((node) => guessed.get(node)).find(Boolean);
      if (guess && !reason) {
        misjudged ??= (variants ??= misestimated(scene, estimates)).map((each) => amountsOf(each, device));
        if (!isSameIn(misjudged, key, own)) reason = guess;
      }
      if (rule === "onScreen" || (rule === "withinParent" && nodes[0] === scene.root)) reason ??= unplaced;
      const isDetail = (rule === "noOverlap" || rule === "withinParent") && nodes[0].parent.value !== scene.screen;
      const isDesigned = isDetail && probed !== undefined && isSameIn(probed, key, own, UNSEEN);
      const list: Map<string, Problem> = problems[reason ? "notChecked" : isDesigned ? "asDesigned" : "findings"];

      const [message, paths] = [withoutStandIn(finding.message), finding.paths.map(withoutStandIn)];
      const problem = list.get(key) ?? { rule, paths, message, amount, screen, screens: [], reason };
      if ((amount ?? 0) > (problem.amount ?? 0) + SAME_AMOUNT) Object.assign(problem, { message, amount, screen });
      problem.screens.push(screen);
      list.set(key, problem);
    }
  }
  for (const key of problems.findings.keys()) problems.notChecked.delete(key);
  return problems;
}

export function checkFile({ scenes, warnings, notes }: Omit<LoadedFile, "json">, options: CheckOptions): FileReport {
  // An estimate that moves no rectangle still decides whether text fits in its own.
  const guesses = [...notes.filter(isEstimate), ...warnings];
  const reports = scenes.map((scene) => {
    faceOn(scene);
    const own = [{ name: "world space", size: scene.screen.sizeDelta.value, insets: NO_INSETS }];
    return checkScene(scene, locate(scene.root, guesses), scene.isWorldSpace ? { ...options, screens: own } : options);
  });
  const all = (verdict: Verdict): Problem[] => reports.flatMap((report) => [...report[verdict].values()]);
  return { findings: all("findings"), notChecked: all("notChecked"), asDesigned: all("asDesigned"), warnings };
}
