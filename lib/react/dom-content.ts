import { signal } from "@preact/signals-core";
import { createElement, useCallback, useState } from "react";
import type { ComponentPropsWithoutRef, ReactElement, Ref } from "react";
import { DomContent as Content } from "../dom/index.js";
import { useComponent } from "./as-element.js";
import type { Tag } from "./rect.js";

/** Any other prop goes to the element. */
export type DomContentProps<T extends Tag = "div"> = ComponentPropsWithoutRef<T> & {
  /** Default "div". */
  readonly as?: T;
  readonly ref?: Ref<Content>;
  readonly estimatedHeight?: number;
  readonly layoutPriority?: number;
};

/** Ordinary markup, whose size the nearest rect offers to its group or fitter. */
export function DomContent<T extends Tag = "div">(props: DomContentProps<T>): ReactElement {
  const { as = "div", ref, estimatedHeight, layoutPriority, ...attributes } = props;
  const [element] = useState(() => signal<HTMLElement | null>(null));
  useComponent(Content, { ref, element, estimatedHeight, layoutPriority });
  const hold = useCallback((held: HTMLElement | null) => void (held && (element.value = held)), []);
  return createElement(as, { ...attributes, ref: hold });
}
