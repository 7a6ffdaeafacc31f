import { LayoutError, observeWork, withRenderersFlushed } from "../index.js";
import { causeFinder } from "./causes.js";
import { pathFinder } from "./path-finder.js";
import { Recorder } from "./recorder.js";
import type { Profile } from "./report.js";

export interface ProfileOptions {
  /** How many of the costliest nodes to list. Default 10; `Infinity` lists all. */
  readonly top?: number;
}

/**
 * Runs `edits`, lays out the trees that they touched, and returns what that cost. Work that was pending from before
 * is left out, unless `edits` only reads, in which case that work is what it cost.
 */
export function profile(edits: () => unknown, options: ProfileOptions = {}): Profile {
  if (typeof options !== "object" || options === null) throw invalid("options", "options must be an object, { top }");
  const { top = 10, ...rest } = options;
  for (const field in rest) {
    throw new LayoutError("unknown-option", `profile: unknown option "${field}". Use top.`, { field });
  }
  if (typeof edits !== "function") throw invalid("edits", "pass a function that makes the edits");
  if (top !== Infinity && !(Number.isInteger(top) && top >= 0)) {
    throw invalid("top", `top must be a whole number, at least 0, not ${String(top)}`);
  }
  const recorder = new Recorder();
  const time = observeWork(recorder.record.bind(recorder), () => {
    if (withRenderersFlushed(edits) instanceof Promise)
      throw invalid("edits", "the function must not be async. Await first, then profile");
    return recorder.finish();
  });

  const { tally, writes } = recorder;
  const causeOf = causeFinder(recorder.edits);
  const pathOf = pathFinder();
  const costliest = tally.costliest(top).map(([node, counts]) => {
    const edit = causeOf(node);
    return { path: pathOf(node), ...counts, cause: edit && { path: pathOf(edit.node), field: edit.field } };
  });
  return { ...tally.total, writes, nodes: tally.byNode.size, time, costliest };
}

function invalid(field: string, problem: string): LayoutError {
  return new LayoutError("invalid-value", `profile: ${problem}.`, { field });
}
