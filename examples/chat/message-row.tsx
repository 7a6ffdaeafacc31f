import type { ReactElement } from "react";
import { anchorPreset } from "rect-signals";
import { LayoutElement, Rect, Text, VerticalLayoutGroup } from "rect-signals/react";
import type { Message } from "./messages.js";
import { body, caption, maxTextWidth } from "./theme.js";

const AVATAR = 32;
const clock = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** What goes in a row of the list: a bubble and, at the start of someone's turn, who and when. */
export function MessageRow({ message: { id, role, text, time, startsTurn } }: { message: Message }): ReactElement {
  const mine = role === "You";
  return (
    <>
      <VerticalLayoutGroup
        padding={{ left: AVATAR + 8, top: startsTurn ? 10 : 0 }}
        spacing={4}
        childAlignment={mine ? "upperRight" : "upperLeft"}
        childForceExpandWidth={false}
      />
      {startsTurn && !mine && (
        <Rect
          className="avatar"
          data-role={role}
          aria-hidden
          {...anchorPreset({ horizontal: "left", vertical: "top" }, { x: AVATAR, y: AVATAR })}
          anchoredPosition={{ x: 0, y: -30 }}
        >
          <LayoutElement ignoreLayout />
          {role[0]}
        </Rect>
      )}
      {startsTurn && (
        <Rect className="byline" data-role={role}>
          <Text {...caption} text={`${role} · ${clock.format(time)}`} wrap={false} />
        </Rect>
      )}
      <Rect className="bubble" data-role={role} data-id={id}>
        {/* A group that expands its members is flexible itself, and would fill the row. */}
        <VerticalLayoutGroup padding={{ left: 14, right: 14, top: 9, bottom: 9 }} childForceExpandWidth={false} />
        <Rect>
          <Text {...body} text={text} maxWidth={maxTextWidth} shrinkToLongestLine />
        </Rect>
      </Rect>
    </>
  );
}
