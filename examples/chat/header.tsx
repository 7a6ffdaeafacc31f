import type { ReactElement } from "react";
import { DomContent, HorizontalLayoutGroup, LayoutElement, Rect, useSignalValue } from "rect-signals/react";
import { count, loading, loadOlder } from "./conversation.js";

export function Header(): ReactElement {
  const busy = useSignalValue(loading);
  return (
    <Rect as="header">
      <HorizontalLayoutGroup
        padding={{ left: 16, right: 16, top: 12, bottom: 12 }}
        spacing={12}
        childAlignment="middleLeft"
        childForceExpandWidth={false}
        childForceExpandHeight={false}
      />
      <Rect>
        <LayoutElement flexibleWidth={1} />
        <DomContent>
          <h1>Game team</h1>
          <p role="status">{useSignalValue(count).toLocaleString("en")} messages</p>
        </DomContent>
      </Rect>
      <Rect as="button" className="pill" aria-busy={busy} onClick={loadOlder}>
        <DomContent as="span">{busy ? "Loading…" : "Load older"}</DomContent>
      </Rect>
    </Rect>
  );
}
