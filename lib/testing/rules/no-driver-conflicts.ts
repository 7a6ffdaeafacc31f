import { diagnose } from "../../index.js";
import { checkKeys } from "../options.js";
import { ruleOf, type Rule, type Selection } from "./rule.js";

/** No field has two drivers, and no size depends on itself. Feedback that settles is left to the check of a resized tree. */
export function noDriverConflicts(selection: Selection = {}): Rule {
  checkKeys("noDriverConflicts", selection, ["only", "except"]);
  return ruleOf("noDriverConflicts", selection, function* ({ root, boxes }) {
    const conflicts = diagnose(root.node).filter(
      ({ code, settles }) => code === "driver-conflict" || (code === "layout-cycle" && !settles),
    );
    if (conflicts.length === 0) return;
    const byPath = new Map(boxes.map((box) => [box.path, box]));
    for (const { path, message } of conflicts) {
      const box = byPath.get(path);
      if (box) yield { boxes: [box], message: `"${path}": ${message}` };
    }
  });
}
