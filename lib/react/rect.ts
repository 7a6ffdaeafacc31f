import { createElement, useCallback, useContext, useImperativeHandle, useMemo, useRef } from "react";
import type { ComponentPropsWithoutRef, ReactElement, ReactNode, Ref } from "react";
import { rectTransformOptions, type FollowOptions, type RectTransform, type RectTransformOptions } from "../index.js";
import { Phase } from "./commit.js";
import { inCanvas, RectContext } from "./context.js";
import { DeclaredRect, type Keep } from "./declared-rect.js";
import { current, split } from "./prop-writer.js";
import { useCommit, useFail } from "./use-commit.js";

export type Tag = keyof HTMLElementTagNameMap;
type FieldName = keyof typeof rectTransformOptions;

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
  const { as = "div", node, ref, elementRef, ...rest } = props;
  const [fields, attributes] = split(rest, rectTransformOptions);

  const name = fields.name !== undefined && NAMED.test(as) ? { name: current(fields.name) } : null;

  const fail = useFail();
  const declared = useMemo(() => new DeclaredRect(node, fields, parent, options, fail, keep), [node, parent, options]);
  const element = useRef<HTMLElementTagNameMap[T]>(null);
  useImperativeHandle(ref, () => declared.node, [declared]);
  useImperativeHandle(elementRef, () => element.current!, [as]);
  const mount = useCallback(() => declared.mount(element.current!), [declared, as]);
  useCommit(mount, Phase.Edit, Phase.Leave, fail, () => declared.update(fields, name !== null, props.style?.display));
  const shown = createElement(as, { ...attributes, ...name, ref: element });
  return createElement(RectContext, { value: declared }, parts, shown);
}

/** A node and its element. Components among its children go on the node, and rects become its children. */
export function Rect<T extends Tag = "div">(props: RectProps<T>): ReactElement {
  const parent = inCanvas(useContext(RectContext), "<Rect>");
  return useDeclaredRect(props, parent, parent.options, parent.keep?.(props));
}
