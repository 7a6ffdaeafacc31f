import { useEffect, useRef, type ReactElement } from "react";
import { Box, DomContent, ScrollView, useSignalValue, VirtualList } from "rect-signals/react";
import { awayFromEnd, history, list, scroll, showLatest, unread } from "./conversation.js";
import { MessageRow } from "./message-row.js";
import type { Message } from "./messages.js";

const renderRow = (message: Message): ReactElement => <MessageRow message={message} />;

function JumpLabel(): ReactElement {
  const news = useSignalValue(unread);
  return <DomContent as="span">{news > 0 && `${news} new · `}Jump to latest ↓</DomContent>;
}

export function Timeline(): ReactElement {
  const view = useRef<HTMLDivElement>(null);
  // The scroll keys go to what has the focus.
  const focus = (): void => view.current!.focus({ focusVisible: false });
  useEffect(focus, []);
  return (
    <Box grow={1}>
      <ScrollView
        grow={1}
        scroll={{ stickToEnd: true, ref: (value) => void (scroll.value = value) }}
        handle={{ className: "handle" }}
        elementRef={view}
        tabIndex={0}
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
      <Box
        as="button"
        className="pill floating"
        anchor={{ vertical: "bottom" }}
        anchoredPosition={{ x: 0, y: 12 }}
        active={awayFromEnd}
        onClick={() => (focus(), showLatest())}
      >
        <JumpLabel />
      </Box>
    </Box>
  );
}
