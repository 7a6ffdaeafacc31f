import { layoutEffect } from "../transform/layout-effect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { isRecord, refusal, show, type Subject } from "../values/options.js";
import { pathTo } from "./node-paths.js";
import type { ScrollSignals } from "./scroll-options.js";
import { PART_NAMES, type PartName } from "./scroll-parts.js";

export type PartOptions = { readonly [Name in PartName]?: RectTransform };

/** Leads nowhere: the path of a part that has left the tree. */
const MISSING = "../";

export function withoutParts<Options extends PartOptions>(options: Options): Options {
  if (!isRecord(options as unknown)) return options;
  const entries = Object.entries(options).filter(([name]) => !PART_NAMES.includes(name as PartName));
  return Object.fromEntries(entries) as Options;
}

/** The parts of a ScrollRect that were given as nodes, where a scene holds paths. */
export class GivenParts {
  private readonly nodes: Map<PartName, RectTransform> = new Map();

  constructor(options: PartOptions, subject: Subject) {
    for (const name of PART_NAMES) {
      const part: unknown = options[name];
      if (part instanceof RectTransform) this.nodes.set(name, part);
      else if (part !== undefined) {
        const problem = `${name} must be a RectTransform, not ${show(part)}. Give a path as ${name}Path.`;
        throw refusal(subject, "invalid-value", name, problem);
      }
    }
  }

  /** Keeps each one's path leading to it from `node`, until someone else writes the path. Returns the ways to stop. */
  keepPaths(node: RectTransform, options: ScrollSignals): (() => void)[] {
    return [...this.nodes.keys()].map((name) => {
      const path = options[`${name}Path`];
      let written = path.peek();
      return layoutEffect(node, () => {
        if (path.value !== written) this.nodes.delete(name);
        const part = this.nodes.get(name);
        if (part !== undefined) path.value = written = pathTo(node, part) ?? MISSING;
      });
    });
  }
}
