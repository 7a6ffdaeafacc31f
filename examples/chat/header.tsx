import type { ReactElement } from "react";
import { Box, DomContent, Row, useSignalValue } from "rect-signals/react";
import { count, loading, loadOlder } from "./conversation.js";

export function Header(): ReactElement {
  const busy = useSignalValue(loading);
  return (
    <Row as="header" padding={{ left: 16, right: 16, top: 12, bottom: 12 }} spacing={12} align="center">
      <Box grow={1}>
        <DomContent>
          <h1>Game team</h1>
          <p role="status">{useSignalValue(count).toLocaleString("en")} messages</p>
        </DomContent>
      </Box>
      <Box as="button" className="pill" aria-busy={busy} onClick={loadOlder}>
        <DomContent as="span">{busy ? "Loading…" : "Load older"}</DomContent>
      </Box>
    </Row>
  );
}
