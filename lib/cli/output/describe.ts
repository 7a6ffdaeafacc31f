import { formatSize } from "../../testing/format.js";
import type { Bounds, Move, Problem } from "../check/problem.js";
import type { Placed, Result, Run } from "../check/results.js";
import { count } from "../command.js";

function whereUsed({ usedIn }: Placed<unknown>): string {
  if (usedIn.length === 0) return "";
  return `, as used in ${usedIn[0]}${usedIn.length > 1 ? ` and ${count(usedIn.length - 1, "other file")}` : ""}`;
}

/** What is wrong and when, without its rule or its place. */
export function describeProblem(problem: Placed<Problem>): string {
  const { message, screen, screens, isOnEveryScreen, panel, reason } = problem;
  const others = isOnEveryScreen ? "every other screen" : count(screens.length - 1, "other screen");
  return [
    `${message.replace(/\.$/, "")} at ${screen}`,
    screens.length > 1 ? `, and on ${others}` : "",
    panel === undefined ? "" : `, once "${panel}" is shown`,
    whereUsed(problem),
    reason ? `. It depends on "${reason.path}": ${reason.message}` : "",
  ].join("");
}

export function describeMove(move: Placed<Move>): string {
  const describe = ([x, y, width, height]: Bounds): string => `${formatSize({ x: width, y: height })} at (${x}, ${y})`;
  return `"${move.path}" went from ${describe(move.from)} to ${describe(move.to)}, at ${move.screen}${whereUsed(move)}`;
}

export function summaryOf({ results, screens, since }: Run): string {
  const total = (key: "findings" | "asDesigned" | "notChecked" | "moved" | "warnings"): number =>
    results.reduce((sum, each: Result) => sum + each[key].length, 0);
  const read = results.filter(({ error }) => error === undefined).length;
  const found = count(total("findings"), since === undefined ? "finding" : "new finding");
  const parts = [`${found} in ${count(read, "file")}${screens.size > 0 ? ` on ${count(screens.size, "screen")}` : ""}`];
  if (since !== undefined) parts.push(`${count(total("moved"), "node")} moved since ${since}`);
  if (total("asDesigned") > 0) parts.push(`${total("asDesigned")} left as designed, which --strict counts`);
  if (total("notChecked") > 0) parts.push(`${total("notChecked")} not checked`);
  if (total("warnings") > 0) parts.push(count(total("warnings"), "warning"));
  if (read < results.length) parts.push(`${count(results.length - read, "file")} could not be read`);
  return `${parts.join("; ")}.`;
}

export function describeCoverage({ coverage: { nodes, checked, inAnyParent, panels } }: Run): string {
  return [
    `Checked ${checked} of ${count(nodes, "node")} (${Math.floor((100 * checked) / nodes || 0)}%)`,
    panels > 0 ? `, with ${count(panels, "hidden panel")} shown in turn` : "",
    inAnyParent > 0 ? `; ${inAnyParent} of them only for what is wrong in any parent.` : ".",
  ].join("");
}
