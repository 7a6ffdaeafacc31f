import { effect, signal } from "@preact/signals";
import { diagnose, type RectTransform } from "rect-signals";
import { findViolations, type Finding } from "rect-signals/testing";
import type { NodeFacts } from "rect-signals/unity";
import { changes, file, root, selected } from "./editor.js";
import { factsIn, looksToCheck } from "./imported.js";
import { notice, type Line } from "./notice.js";

export type Problem = Pick<Finding, "rule" | "nodes" | "message">;

/** Text from Unity is judged by the importer, which knows its font and its overflow mode. */
function overflowsIn(facts: ReadonlyMap<RectTransform, NodeFacts>): Problem[] {
  return [...facts].flatMap(([node, { graphic, alpha }]) => {
    const problem =
      graphic?.kind === "text" && alpha > 0 && node.activeInHierarchy.value && graphic.layOut(node).problem;
    return problem ? [{ rule: "textFits", nodes: [node], message: `"${node.path}": ${problem}` }] : [];
  });
}

/** What the default rules find in the scene, or in a copy that has its identities. */
export function findingsIn(tree: RectTransform): Problem[] {
  const unity = file.peek().found.peek()?.unity;
  if (unity === undefined) return findViolations(tree);
  const facts = factsIn(tree, unity);
  return [...findViolations(tree, undefined, { lookOf: looksToCheck(facts) }), ...overflowsIn(facts)];
}

/** The rules' findings, and then the fitters that have nothing to fit, which no rule reports. */
export const problems = signal<readonly Problem[]>([]);

function inspect(): void {
  const idle = diagnose(root.value).filter(({ code }) => code === "nothing-to-measure");
  problems.value = [
    ...findingsIn(root.value),
    ...idle.map(({ code, path, message }) => ({ rule: code, nodes: [], message: `"${path}": ${message}` })),
  ];
}

// Once a frame at most, however many moves of a drag come in it.
effect(() => {
  void [changes.value, file.value.found.value];
  const frame = requestAnimationFrame(inspect);
  return () => cancelAnimationFrame(frame);
});

export function showProblems(): void {
  const lines = (): Line[] =>
    problems.value.map(({ rule, nodes: [node], message }) => ({
      group: rule,
      text: message,
      follow: node && ((): void => void (selected.value = node)),
    }));
  notice.value = { kind: "list", title: "Problems on this screen", lines };
}
