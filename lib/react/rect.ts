import { createElement, useContext, useMemo } from "react";
import type { ComponentPropsWithoutRef, ReactElement, ReactNode, Ref } from "react";
import { rectTransformOptions, type FollowOptions, type RectTransform, type RectTransformOptions } from "../index.js";
import { inCanvas, RectContext } from "./context.js";
import { DeclaredRect, type Keep } from "./declared-rect.js";
import { handle } from "./handle.js";
import { current, type FieldName } from "./prop-writer.js";
import { useCommitment, useFail } from "./use-commit.js";

export type Tag = keyof HTMLElementTagNameMap;

/** Elements, custom ones too, to which a `name` means something. They share it with their node. */
const NAMED = /^(button|details|fieldset|form|iframe|input|map|object|output|select|slot|textarea)$|-/;

interface OwnProps<T extends Tag> extends Pick<RectTransformOptions, FieldName> {
  /** Default "div". */
  readonly as?: T;
  /** A node to show, in place of a new one. If it has a parent, it stays there. */
  readonly node?: RectTransform;
  readonly ref?: Ref<RectTransform>;
  readonly elementRef?: Ref<HTMLElementTagNameMap[T]>;
}

const OWN_PROPS: ReadonlySet<string> = /* @__PURE__ */ new Set(["as", "node", "ref", "elementRef"]);

/** A node's fields, each a value or a signal. Any other prop goes to the element. */
export type RectProps<T extends Tag = "div"> = OwnProps<T> & Omit<ComponentPropsWithoutRef<T>, keyof OwnProps<T>>;

/** `parts` are elements that put components on the node. They go beside its element, as an `<input>` takes no children. */
export function useDeclaredRect<T extends Tag>(
  props: RectProps<T>,
  parent: DeclaredRect | null,
  options: FollowOptions,
  parts?: ReactNode,
  keep?: Keep,
): ReactElement {
  const { as = "div", node, ref, elementRef } = props;
  const fields: Record<string, unknown> = {};
  const attributes: Record<string, unknown> = {};
  for (const name in props) {
    if (!OWN_PROPS.has(name)) (name in rectTransformOptions ? fields : attributes)[name] = props[name as never];
  }
  const declared = useMemo(() => new DeclaredRect(node, fields, parent, options, keep), [node, parent, options]);
  declared.boundary = useFail();
  const named = fields.name !== undefined && NAMED.test(as);
  if (named) attributes.name = current(fields.name);
  attributes.ref = declared;
  const element = (): HTMLElementTagNameMap[T] => declared.current as HTMLElementTagNameMap[T];
  useCommitment(declared, { fields, named, display: props.style?.display }, as, element);
  return createElement(
    RectContext,
    { value: declared },
    parts,
    createElement(as, attributes),
    handle(ref, declared, () => declared.node),
    handle(elementRef, as, element),
  );
}

/** A node and its element. Components among its children go on the node, and rects become its children. */
export function Rect<T extends Tag = "div">(props: RectProps<T>): ReactElement {
  const parent = inCanvas(useContext(RectContext), "<Rect>");
  return useDeclaredRect(props, parent, parent.options, parent.keep?.(props));
}
