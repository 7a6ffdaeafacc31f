import { ScrollRect } from "../index.js";
import { asFinite, linked } from "./fields.js";
import { readOptions } from "./read-options.js";
import type { ScriptMapping } from "./script-mapping.js";

/** A path that leads nowhere. An empty one would have ScrollRect look for the part by name. */
const NOWHERE = "../";

/** Unity's sensitivity multiplies notches of the wheel, and ours the pixels that a browser reports for them. */
const PIXELS_PER_NOTCH = 100;
/** Right to left, and top to bottom. */
const REVERSED: readonly unknown[] = ["1", "3"];

export const mapScrollRect: ScriptMapping = (fields, { pathTo, warn }) => {
  const bar = (direction: string, reference: unknown): Record<string, unknown> => {
    const { m_Enabled, m_HandleRect, m_Direction } = linked(reference)?.fields ?? {};
    return {
      [`${direction}ScrollbarPath`]: pathTo(reference) ?? "",
      [`${direction}HandlePath`]: (m_Enabled === "0" ? undefined : pathTo(m_HandleRect)) ?? NOWHERE,
      ...(REVERSED.includes(m_Direction) && { [`${direction}ScrollbarReversed`]: true }),
    };
  };
  return {
    type: "ScrollRect",
    ...readOptions(ScrollRect.schema.options, fields, warn),
    scrollSensitivity: asFinite(fields.m_ScrollSensitivity, 1) / PIXELS_PER_NOTCH,
    viewportPath: pathTo(fields.m_Viewport) ?? ".",
    contentPath: pathTo(fields.m_Content) ?? NOWHERE,
    ...bar("horizontal", fields.m_HorizontalScrollbar),
    ...bar("vertical", fields.m_VerticalScrollbar),
  };
};
