import { RectTransform } from "../../index.js";
import type { Box } from "../boxes.js";
import { invalid } from "../options.js";

/**
 * Picks nodes. A string is a name or the end of a path, where `*` stands for any part of a name and `**` for any number
 * of levels. A regular expression is tried on the whole path. An array picks what any of its members does.
 */
export type Selector =
  string | RegExp | RectTransform | ((node: RectTransform, path: string) => boolean) | readonly Selector[];

function patternOf(glob: string): RegExp {
  const steps = glob.split("/").map((step) => {
    if (step === "**") return "(/[^/]*)*";
    const name = step.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, "[^/]*");
    // Siblings that share a name have their index after it.
    return `/${name}(\\[\\d+\\])?`;
  });
  return new RegExp(`${steps.join("")}$`);
}

/** Tests paths as a string selector does. */
export function pathMatcherOf(glob: string): (path: string) => boolean {
  const pattern = patternOf(glob);
  return (path) => pattern.test(`/${path}`);
}

export function matcherOf(caller: string, field: string, selector: Selector): (box: Box) => boolean {
  if (typeof selector === "string") {
    const matches = pathMatcherOf(selector);
    return ({ path }) => matches(path);
  }
  // Unlike `test`, `search` keeps no position between calls on a global expression.
  if (selector instanceof RegExp) return ({ path }) => path.search(selector) >= 0;
  if (selector instanceof RectTransform) return ({ node }) => node === selector;
  if (typeof selector === "function") return ({ node, path }) => selector(node, path);
  if (!Array.isArray(selector)) {
    throw invalid(caller, field, "a name, a path, a RegExp, a node, a function or an array of these", selector);
  }
  const matchers = selector.map((each: Selector) => matcherOf(caller, field, each));
  return (box) => matchers.some((matches) => matches(box));
}
