import type { ReactElement } from "react";
import { Box, Label, VerticalLayoutGroup } from "rect-signals/react";
import type { Message } from "./messages.js";
import { body, caption, maxTextWidth } from "./theme.js";

const AVATAR = 32;
const AVATAR_PLACE = { anchor: { horizontal: "left", vertical: "top" }, anchoredPosition: { x: 0, y: -30 } } as const;
const clock = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** What goes in a row of the list: a bubble and, at the start of someone's turn, who and when. */
export function MessageRow({ message: { id, role, text, time, startsTurn } }: { message: Message }): ReactElement {
  const mine = role === "You";
  const byline = `${role} · ${clock.format(time)}`;
  return (
    <>
      <VerticalLayoutGroup
        padding={{ left: AVATAR + 8, top: startsTurn ? 10 : 0 }}
        spacing={4}
        childAlignment={mine ? "upperRight" : "upperLeft"}
        childForceExpandWidth={false}
      />
      {startsTurn && !mine && (
        <Box className="avatar" data-role={role} aria-hidden width={AVATAR} height={AVATAR} {...AVATAR_PLACE}>
          {role[0]}
        </Box>
      )}
      {startsTurn && <Label className="byline" data-role={role} {...caption} text={byline} wrap={false} />}
      <Box className="bubble" data-role={role} data-id={id} padding={{ left: 14, right: 14, top: 9, bottom: 9 }}>
        <Label {...body} text={text} maxWidth={maxTextWidth} shrinkToLongestLine />
      </Box>
    </>
  );
}
