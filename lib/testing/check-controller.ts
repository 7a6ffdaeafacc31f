import { untracked } from "@preact/signals-core";
import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { Component, LayoutError, type SceneNode } from "../index.js";
import { anyListOf, anyOptionEdit, anySingleEdit } from "./arbitraries/any-edits.js";
import { anyOptions, plainRecord } from "./arbitraries/any-option.js";
import { anyNode, checkCount } from "./arbitraries/any-scene.js";
import { canShareNode, componentTypes } from "./arbitraries/component-types.js";
import { CONTROLLER_LAWS, type ControllerLaw } from "./controller-laws.js";
import { ControllerTrial, type ControllerCase } from "./controller-trial.js";
import { findCounterexample } from "./find-counterexample.js";
import { checkKeys, invalid } from "./options.js";

export interface CheckControllerOptions {
  /** How many random trees to try for each law. Default 200. */
  readonly runs?: number;
  /** Replays a failure. By default fast-check picks one. */
  readonly seed?: number;
}

/** What the controller has round it: components that write no field, and that cannot close a cycle. */
const NEIGHBOURS: readonly string[] = [
  "LayoutElement",
  "ContentSizeFitter",
  "HorizontalLayoutGroup",
  "VerticalLayoutGroup",
  "GridLayoutGroup",
];

function anyCase(factory: () => Component): Arbitrary<ControllerCase> {
  const types = componentTypes({ types: NEIGHBOURS });
  const { type, options } = factory().schema;
  const rivals = NEIGHBOURS.filter((name) => !canShareNode(factory(), new (types.get(name)!)({} as never)));
  const makeRoom = ({ components = [], ...node }: SceneNode): SceneNode => {
    const kept = components.filter((component) => !rivals.includes(component.type));
    return kept.length > 0 ? { ...node, components: kept } : node;
  };
  const edit = fc.oneof({ arbitrary: anySingleEdit({ types: NEIGHBOURS }), weight: 3 }, anyOptionEdit(type, options));
  return plainRecord<ControllerCase>({
    node: anyNode(types, 7).map(makeRoom),
    parent: fc.option(anyNode(types, 2), { freq: 3 }),
    options: anyOptions(options),
    edits: anyListOf(edit, 8),
  });
}

function uphold(law: ControllerLaw, factory: () => Component, given: ControllerCase): void {
  const trial = new ControllerTrial(factory, given);
  try {
    const breach = law.breach(trial);
    if (breach !== null) throw new LayoutError(law.code, `${breach}. ${law.advice}`);
  } finally {
    trial.dispose();
  }
}

/**
 * Tries a group or fitter of your own in random trees, with random options and edits. Throws a LayoutError with the
 * smallest case in which it drives a field that it has not claimed, keeps a claim when it is disabled, or lays out an
 * edited tree unlike a fresh one.
 */
export function checkController(factory: () => Component, options: CheckControllerOptions = {}): void {
  checkKeys("checkController", options, ["runs", "seed"]);
  const { runs = 200, seed } = options;
  checkCount("checkController", "runs", runs);
  if (seed !== undefined && !Number.isFinite(seed)) throw invalid("checkController", "seed", "a finite number", seed);
  untracked(() => {
    const sample: unknown = typeof factory === "function" && !("schema" in factory) ? factory() : undefined;
    if (!(sample instanceof Component) || sample === factory()) {
      throw invalid("checkController", "factory", "a function that returns a new component each time", factory);
    }
    const cases = anyCase(factory);
    for (const law of CONTROLLER_LAWS) {
      const result = findCounterexample(cases, (given) => uphold(law, factory, given), runs, seed);
      if (result === undefined) continue;
      const cause = result.error;
      const broken = CONTROLLER_LAWS.find(({ code }) => cause instanceof LayoutError && cause.code === code);
      const problem = broken ? `must ${broken.demand}: ${(cause as Error).message}` : `threw ${String(cause)}`;
      const where = `Smallest case: ${JSON.stringify(result.value)}`;
      const message = `${sample.type} ${problem}\n${where}\nReplay with { seed: ${result.seed} }.`;
      throw new LayoutError(broken?.code ?? "controller-threw", message, { cause });
    }
  });
}
