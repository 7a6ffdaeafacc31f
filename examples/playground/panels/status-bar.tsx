/** @jsxImportSource preact */
import type { JSX } from "preact";
import { diagnose } from "rect-signals";
import { lastEdit, root } from "../model/editor.js";
import { notice } from "../model/notice.js";

const COUNTS = ["measured", "arranged", "placed", "resized", "signals"] as const;

export function StatusBar(): JSX.Element {
  const cost = lastEdit.value?.cost;
  const lines = diagnose(root.value).map(({ message }) => message);
  const title = `${lines.length} ${lines.length === 1 ? "problem" : "problems"}`;
  return (
    <footer class="status" aria-label="Cost of the last edit">
      {lines.length > 0 && (
        <button class="problems" onClick={() => (notice.value = { kind: "warning", title, lines })}>
          {title}
        </button>
      )}
      {cost === undefined ? (
        <span>Drag an edge, an anchor, the pivot or the screen's corner.</span>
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
