import type { ReactElement } from "react";
import { anchorPreset } from "rect-signals";
import { ContentSizeFitter, DomContent, LayoutElement, Rect, ScrollView, VirtualList } from "rect-signals/react";
import { awayFromEnd, history, list, scroll, showLatest } from "./conversation.js";
import { MessageRow } from "./message-row.js";
import type { Message } from "./messages.js";

const renderRow = (message: Message): ReactElement => <MessageRow message={message} />;

export function Timeline(): ReactElement {
  return (
    <Rect>
      <LayoutElement flexibleHeight={1} />
      <ScrollView
        {...anchorPreset({ horizontal: "stretch", vertical: "stretch" })}
        scroll={{ stickToEnd: true, ref: (value) => void (scroll.value = value) }}
        handle={{ className: "handle" }}
        role="region"
        aria-label="Messages"
      >
        <VirtualList<Message>
          ref={(value) => void (list.value = value)}
          items={history}
          estimatedRowHeight={76}
          spacing={4}
          padding={{ left: 14, right: 16, top: 8, bottom: 12 }}
          overscan={120}
        >
          {renderRow}
        </VirtualList>
      </ScrollView>
      <Rect
        as="button"
        className="pill floating"
        {...anchorPreset({ vertical: "bottom" })}
        anchoredPosition={{ x: 0, y: 12 }}
        active={awayFromEnd}
        onClick={showLatest}
      >
        <ContentSizeFitter horizontalFit="preferredSize" verticalFit="preferredSize" />
        <DomContent as="span">Jump to latest ↓</DomContent>
      </Rect>
    </Rect>
  );
}
