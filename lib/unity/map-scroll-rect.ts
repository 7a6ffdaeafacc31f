import { ScrollRect } from "../index.js";
import { linked } from "./fields.js";
import { readOptions } from "./read-options.js";
import type { ScriptMapping } from "./script-mapping.js";

/** A path that leads nowhere. An empty one would have ScrollRect look for the part by name. */
const NOWHERE = "../";

export const mapScrollRect: ScriptMapping = (fields, { pathTo, warn }) => {
  const bar = (direction: string, reference: unknown): Record<string, string> => ({
    [`${direction}ScrollbarPath`]: pathTo(reference) ?? "",
    [`${direction}HandlePath`]: pathTo(linked(reference)?.fields.m_HandleRect) ?? NOWHERE,
  });
  return {
    type: "ScrollRect",
    ...readOptions(ScrollRect.schema.options, fields, warn),
    viewportPath: pathTo(fields.m_Viewport) ?? ".",
    contentPath: pathTo(fields.m_Content) ?? NOWHERE,
    ...bar("horizontal", fields.m_HorizontalScrollbar),
    ...bar("vertical", fields.m_VerticalScrollbar),
  };
};
