/** @jsxImportSource preact */
import type { JSX } from "preact";
import { file, lastEdit } from "../model/editor.js";
import { showWarnings } from "../model/files.js";
import { problems, showProblems } from "../model/findings.js";
import { counted } from "../model/notice.js";

const COUNTS = ["measured", "arranged", "placed", "resized", "signals"] as const;

export function StatusBar(): JSX.Element {
  const cost = lastEdit.value?.cost;
  const warnings = file.value.found.value?.warnings ?? [];
  return (
    <footer class="status" aria-label="Cost of the last edit">
      {problems.value.length > 0 && (
        <button class="problems" onClick={showProblems}>
          {counted(problems.value.length, "problem")}
        </button>
      )}
      {warnings.length > 0 && (
        <button class="warnings" onClick={showWarnings}>
          {counted(warnings.length, "warning")}
        </button>
      )}
      {cost === undefined ? (
        <span>Drag an edge, an anchor or the pivot. Arrow keys nudge, and F zooms in.</span>
      ) : (
        <>
          {COUNTS.map((name) => (
            <span>
              <b>{cost[name]}</b> {name}
            </span>
          ))}
          {cost.costliest.map(({ path }) => (
            <span class="costliest">
              most in <b>{path}</b>
            </span>
          ))}
        </>
      )}
    </footer>
  );
}
