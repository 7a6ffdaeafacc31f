import { useRef, useState, type KeyboardEvent, type ReactElement, type SyntheticEvent } from "react";
import { Box, MeasuredElement, Row } from "rect-signals/react";
import { send } from "./conversation.js";
import { body } from "./theme.js";

const PADDING = { x: 16, y: 11 };
const MAX_LINES = 6;

/** The space makes a line of an empty draft, and of a newline at its end. */
function heightOf(draft: string, width: number): number {
  const text = body.measurer.prepare(`${draft} `);
  return Math.min(text.measure(width - 2 * PADDING.x).lineCount, MAX_LINES) * text.lineHeight + 2 * PADDING.y;
}

/** A field that grows with its text. The timeline gives way, and stays at its end. */
export function Composer(): ReactElement {
  const [draft, setDraft] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  const text = draft.trim();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (text === "") return;
    send(text);
    setDraft("");
    // Send is about to be disabled, which would leave nothing with the focus.
    field.current!.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While an input method is composing, Enter picks a word.
    if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <Row as="form" onSubmit={submit} padding={12} spacing={8} align="end">
      <Box grow={1}>
        <MeasuredElement preferredHeight={(width) => heightOf(draft, width)} />
        <textarea
          ref={field}
          aria-label="Message"
          placeholder="Write a message"
          enterKeyHint="send"
          style={{ ...body.style, padding: `${PADDING.y}px ${PADDING.x}px` }}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </Box>
      <Box as="button" className="send" width={44} height={44} aria-label="Send" disabled={text === ""}>
        <svg viewBox="0 0 44 44" aria-hidden>
          <path d="M22 30V14m-7 7 7-7 7 7" />
        </svg>
      </Box>
    </Row>
  );
}
