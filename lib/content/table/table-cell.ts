import { Component } from "../../transform/component.js";
import { defineComponent } from "../../transform/define-component.js";
import type { OptionsOf } from "../options-of.js";
import { MAX_TRACKS } from "./tracks.js";

const SPAN = { kind: "number", default: 1, min: 1, max: MAX_TRACKS, integer: true, affects: "member" } as const;

/** Has a member of a table take several columns or rows. */
export class TableCell
  extends /* @__PURE__ */ defineComponent(Component, "TableCell", { columnSpan: SPAN, rowSpan: SPAN })
{
  override get role(): string {
    return "TableCell";
  }
}

export type TableCellOptions = OptionsOf<typeof TableCell>;
