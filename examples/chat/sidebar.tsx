import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { ReactElement } from "react";
import { Box, useSignalValue } from "rect-signals/react";
import { count, firstRow, rowCount } from "./conversation.js";
import { isWide } from "./theme.js";

const position: ReadonlySignal<number> = computed(() => firstRow.value + 1);

function Figure({ label, value }: { label: string; value: ReadonlySignal<number> }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{useSignalValue(value).toLocaleString("en")}</dd>
    </div>
  );
}

export function Sidebar(): ReactElement {
  return (
    <Box as="aside" active={isWide} width={280}>
      {/* Nothing depends on its size, so it needs no DomContent to measure it. */}
      <div className="about">
        <a href="../">← rect-signals</a>
        <h2>A very long chat</h2>
        <p>
          Each bubble is as wide as its longest line. Scroll to the top, and older messages arrive without moving the
          one you are reading.
        </p>
        <dl>
          <Figure label="Messages" value={count} />
          <Figure label="In the document" value={rowCount} />
          <Figure label="Starting at" value={position} />
        </dl>
      </div>
    </Box>
  );
}
