import type { Problem } from "./problem.js";

/** A node that breaks one of these takes all that is in it along. */
const SPREADING = ["noNegativeSize", "noCollapsedContent", "onScreen"];
/** What is said of a node by the first rule need not be said again by the second. */
const IMPLIED: Readonly<Record<string, readonly string[]>> = {
  textFits: ["noSplitWords", "withinParent"],
  noNegativeSize: ["noOverlap", "withinParent", "onScreen", "textFits", "contentFits"],
  noCollapsedContent: ["textFits", "noSplitWords"],
};

/** A path, then those of the nodes above it. */
export function pathsUpFrom(path: string): string[] {
  const steps = path.split("/");
  return steps.map((_, index) => steps.slice(0, steps.length - index).join("/"));
}

/** Drops what only follows from another finding, on screens where that one holds too. */
export function withoutConsequences(problems: readonly Problem[]): Problem[] {
  const causes = new Map<string, Problem[]>();
  for (const problem of problems) {
    if (problem.verdict !== "findings" || problem.paths.length > 1) continue;
    if (!causes.get(problem.paths[0])?.push(problem)) causes.set(problem.paths[0], [problem]);
  }
  const follows = ({ rule, paths, screens }: Problem): boolean =>
    paths.some((path) =>
      pathsUpFrom(path).some((above) =>
        causes.get(above)?.some((cause) => {
          const spreads = SPREADING.includes(cause.rule) && (cause.rule !== "onScreen" || rule === "onScreen");
          const explains = above === path ? IMPLIED[cause.rule]?.includes(rule) : spreads;
          return explains && screens.every((screen) => cause.screens.includes(screen));
        }),
      ),
    );
  return problems.filter((problem) => !follows(problem));
}
