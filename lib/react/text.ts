import { computed } from "@preact/signals-core";
import { createElement, useMemo, type ComponentPropsWithoutRef, type ReactElement } from "react";
import { Text as TextComponent } from "../index.js";
import { useComponent, type ComponentProps } from "./as-element.js";
import { useNode } from "./context.js";
import { drawLines } from "./draw-lines.js";
import { split } from "./prop-writer.js";
import { useSignalValue } from "./use-rect.js";

/** The `Text` component's options. Any other prop goes to the element, which needs the measurer's font. */
export type TextProps = ComponentProps<typeof TextComponent> & Omit<ComponentPropsWithoutRef<"div">, "children">;

/** Puts a `Text` on the nearest rect, and draws the very lines that it was laid out with. */
export function Text({ ref, style, ...props }: TextProps): ReactElement {
  const [options, attributes] = split(props, TextComponent.schema.options);
  const text = useComponent(TextComponent, { ...options, ref });
  const node = useNode();
  const drawn = useMemo(() => {
    // Nothing is measured before it is on its node, so a server needs no fonts.
    const attached = computed(() => node.components.value.includes(text));
    return {
      // As one string, so that a resize that moves no break renders nothing.
      lines: computed(() =>
        attached.value
          ? text
              .getLines()
              .map((line) => line.text)
              .join("\n")
          : null,
      ),
      lineHeight: computed(() => (attached.value ? `${text.getLineHeight() / text.getScale()}px` : undefined)),
      scale: computed(() => (attached.value ? text.getScale() : 1)),
    };
  }, [node]);
  const [source, lines] = [useSignalValue(text.text), useSignalValue(drawn.lines)];
  const layout = { whiteSpace: "pre-wrap", lineHeight: useSignalValue(drawn.lineHeight) };
  const scale = useSignalValue(drawn.scale);
  const content = lines === null ? source : lines && drawLines(source, lines.split("\n"));
  return createElement(
    "div",
    { ...attributes, style: { ...layout, ...style } },
    // Zoom scales the font, the line height and any letter spacing, and leaves the element's own box alone.
    scale === 1 ? content : createElement("div", { style: { zoom: scale } }, content),
  );
}
