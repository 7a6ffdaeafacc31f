import { rectTransformOptions } from "../index.js";
import { preOrder } from "./arbitraries/apply-edit.js";
import { mayWrite, remnantsOf } from "./controller-exemptions.js";
import type { ControllerTrial } from "./controller-trial.js";
import { drivenFields } from "./svg/driven-fields.js";
import { layoutDifference } from "./layout-difference.js";

export interface ControllerLaw {
  /** The `code` of the error that reports a breach. */
  readonly code: string;
  /** Finishes the sentence "it must ...". */
  readonly demand: string;
  readonly advice: string;
  /** What went wrong in one trial, or null. */
  breach(trial: ControllerTrial): string | null;
}

/** Allows for a controller that adds up the same numbers in another order. */
const TOLERANCE = 1e-6;

type Field = keyof typeof rectTransformOptions;

/** Driving leaves the stored value alone, so a stored value that has changed was written. */
function strayWrite(trial: ControllerTrial): string | null {
  const before = trial.storedFields();
  trial.attach();
  const after = trial.storedFields();
  for (const [i, node] of preOrder(trial.root).entries()) {
    for (const field of Object.keys(rectTransformOptions) as Field[]) {
      const [was, is] = [before, after].map((nodes) => JSON.stringify(nodes[i]?.[field].value));
      if (was === is || mayWrite(trial.controller, node, field)) continue;
      return `${field} of "${node.path}" was overwritten, from ${was} to ${is}`;
    }
  }
  return null;
}

function claimLeftOver(trial: ControllerTrial): string | null {
  trial.attach();
  trial.edit();
  trial.controller.enabled.value = false;
  const expected = preOrder(trial.rebuilt(remnantsOf(trial.controller)));
  for (const [i, node] of preOrder(trial.root).entries()) {
    if (node.drivenProperties.value === expected[i].drivenProperties.value) continue;
    return `"${node.path}" still has ${drivenFields(node).join(", ")} driven`;
  }
  return null;
}

export const CONTROLLER_LAWS: readonly ControllerLaw[] = [
  {
    code: "not-claimed",
    demand: "drive only what it claims",
    advice: "Claim each field with tracker.add, and set it with drive, not by a write.",
    breach: strayWrite,
  },
  {
    code: "claim-not-released",
    demand: "release its claims when it is disabled",
    advice: "Clear the tracker in the effect's cleanup.",
    breach: claimLeftOver,
  },
  {
    code: "history-matters",
    demand: "give an edited tree the layout of a fresh one",
    advice: "Keep nothing from one run to the next, and take every input from a signal or a callback's arguments.",
    breach(trial) {
      trial.attach();
      trial.edit();
      return layoutDifference(trial.root, trial.rebuilt(), TOLERANCE);
    },
  },
];
