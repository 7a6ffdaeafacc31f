import { NO_INSETS } from "../testing/insets.js";
import type { Device } from "../testing/devices.js";
import { formatSize } from "../testing/format.js";
import type { Finding, Inspector } from "../testing/rules/find-violations.js";
import { shareInsets } from "../testing/safe-areas.js";
import type { UnityWarning } from "../unity/index.js";
import { doubtsOf, isEstimate, locate, misestimated, type Located } from "./doubts.js";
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
  readonly warnings: readonly UnityWarning[];
}

/** Amounts that differ by less than this print the same. */
const SAME_AMOUNT = 0.005;

const keyOf = ({ rule, paths, amount, message }: Finding): string =>
  JSON.stringify([rule, paths, amount === undefined && message]);

function checkScene(scene: LoadedScene, located: Located, screens: readonly Device[], inspector: Inspector): Problem[] {
  const inspect = (each: LoadedScene, { size, insets }: Device): Finding[] => {
    showOn(each, size);
    const findings = inspector.inspect(each.root, shareInsets(each.screen, insets));
    // A panel that is faded out waits its turn in the same place as another.
    return findings.filter(({ rule, nodes }) => rule !== "noOverlap" || !nodes.some((node) => each.hidden?.has(node)));
  };
  const shown = located.filter(([node]) => node.activeInHierarchy.value);
  const estimates = shown.filter(([, warning]) => isEstimate(warning));
  const omissions = shown.filter(([, warning]) => !isEstimate(warning));
  const [guessed, omitted] = [doubtsOf(scene.root, estimates), doubtsOf(scene.root, omissions)];
  let variants: LoadedScene[] | undefined;

  const [certain, uncertain] = [new Map<string, Problem>(), new Map<string, Problem>()];
  for (const device of screens) {
    const screen = device.name === "" ? formatSize(device.size) : `${formatSize(device.size)} (${device.name})`;
    let others: Map<string, Finding>[] | undefined;
    /** Whether a finding stays as it is when the estimates are wrong. */
    const holds = (finding: Finding): boolean => {
      variants ??= misestimated(scene, estimates);
      others ??= variants.map((each) => new Map(inspect(each, device).map((other) => [keyOf(other), other])));
      const amounts = others.map((found) => found.get(keyOf(finding))).map((other) => other && (other.amount ?? 0));
      return amounts.every((amount) => amount !== undefined && Math.abs(amount - (finding.amount ?? 0)) < SAME_AMOUNT);
    };
    for (const finding of inspect(scene, device)) {
      const { rule, nodes, amount } = finding;
      const guess = nodes.map((node) => guessed.get(node)).find(Boolean);
      const reason =
        nodes.map((node) => omitted.get(node)).find(Boolean) ?? (guess && !holds(finding) ? guess : undefined);
      const problems = reason ? uncertain : certain;
      const [key, message] = [keyOf(finding), withoutStandIn(finding.message)];
      const paths = finding.paths.map(withoutStandIn);
      const problem = problems.get(key) ?? { rule, paths, message, amount, screen, screens: [], reason };
      if ((amount ?? 0) > (problem.amount ?? 0) + SAME_AMOUNT) Object.assign(problem, { message, amount, screen });
      problem.screens.push(screen);
      problems.set(key, problem);
    }
  }
  for (const key of certain.keys()) uncertain.delete(key);
  return [...certain.values(), ...uncertain.values()];
}

export function checkFile(
  { scenes, warnings, notes }: Omit<LoadedFile, "json">,
  screens: readonly Device[],
  inspector: Inspector,
): FileReport {
  // An estimate that moves no rectangle still decides whether text fits in its own.
  const guesses = [...notes.filter(isEstimate), ...warnings];
  const all = scenes.flatMap((scene) => {
    faceOn(scene);
    const own = [{ name: "world space", size: scene.screen.sizeDelta.value, insets: NO_INSETS }];
    return checkScene(scene, locate(scene.root, guesses), scene.isWorldSpace ? own : screens, inspector);
  });
  return { findings: all.filter(({ reason }) => !reason), notChecked: all.filter(({ reason }) => reason), warnings };
}
