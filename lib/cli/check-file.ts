import { LayoutGroup, listNodes, setScreenSize, type RectTransform } from "../index.js";
import type { Device } from "../testing/devices.js";
import { formatSize } from "../testing/format.js";
import type { Inspector } from "../testing/rules/find-violations.js";
import { shareInsets } from "../testing/safe-areas.js";
import type { LoadedFile } from "./load-file.js";

type Warning = LoadedFile["warnings"][number];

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
  readonly reason?: Warning;
}

export interface FileReport {
  readonly findings: readonly Problem[];
  /** Would be findings, but rest on something that could not be read exactly. */
  readonly notChecked: readonly Problem[];
  readonly warnings: readonly Warning[];
}

/**
 * The nodes whose rectangles a warning puts in doubt: the node that it names, whatever shares a chain of layout groups
 * with that node, and all that lies below those.
 */
function doubtsOf(root: RectTransform, warnings: readonly Warning[]): Map<RectTransform, Warning> {
  const doubts = new Map<RectTransform, Warning>();
  const byPath = new Map(warnings.map((warning) => [warning.path, warning]));
  const entries = warnings.length > 0 ? listNodes(root) : [];
  for (const { node, path } of entries) {
    const warning = byPath.get(path);
    if (warning === undefined) continue;
    let top = node;
    while (top.parent.value?.getComponent(LayoutGroup)?.enabled.value) top = top.parent.value;
    if (node.activeInHierarchy.value) doubts.set(node, warning).set(top, doubts.get(top) ?? warning);
  }
  for (const { node } of entries) {
    const inherited = node.parent.value && doubts.get(node.parent.value);
    if (inherited && !doubts.has(node)) doubts.set(node, inherited);
  }
  return doubts;
}

export function checkFile(
  { scenes, warnings }: LoadedFile,
  screens: readonly Device[],
  inspector: Inspector,
): FileReport {
  const all = scenes.flatMap(({ screen: top, root }) => {
    const problems = new Map<string, Problem>();
    const doubts = doubtsOf(root, warnings);
    for (const { name, size, insets } of screens) {
      const screen = name === "" ? formatSize(size) : `${formatSize(size)} (${name})`;
      setScreenSize(top, size);
      for (const { rule, nodes, paths, message, amount } of inspector.inspect(root, shareInsets(top, insets))) {
        const key = JSON.stringify([rule, paths, amount === undefined && message]);
        const reason = nodes.map((node) => doubts.get(node)).find(Boolean);
        const problem = problems.get(key) ?? { rule, paths, message, amount, screen, screens: [], reason };
        if ((amount ?? 0) > (problem.amount ?? 0) + 0.005) Object.assign(problem, { message, amount, screen });
        problem.screens.push(screen);
        problems.set(key, problem);
      }
    }
    return [...problems.values()];
  });
  return { findings: all.filter(({ reason }) => !reason), notChecked: all.filter(({ reason }) => reason), warnings };
}
