import { Signal } from "@preact/signals-core";
import { layoutEffect, RectTransform, rectTransformOptions } from "../index.js";
import type { Component, OptionSpecs, Stop } from "../index.js";

export type Props = Readonly<Record<string, unknown>>;

export type FieldName = keyof typeof rectTransformOptions;

export const current = (value: unknown): unknown => (value instanceof Signal ? value.peek() : value);

/** Signals as their values, so that a render that React throws away has subscribed to nothing. */
export function snapshot(props: Props): Props {
  let values: Record<string, unknown> | undefined;
  for (const name in props) if (props[name] instanceof Signal) (values ??= { ...props })[name] = props[name].peek();
  return values ?? props;
}

/** The props that are among `specs`, and the others. */
export function split(props: Props, specs: OptionSpecs): [Props, Props] {
  const parts: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
  for (const name in props) parts[name in specs ? 0 : 1][name] = props[name];
  return parts;
}

const isPlain = (value: unknown): value is Props => (value as object | null | undefined)?.constructor === Object;

/** A vector or padding that is written in place is a new object at every render. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  for (const key in a) if (a[key] !== b[key]) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/** Writes props to a node's fields or a component's options: only those that changed, so that other writes hold. */
export class PropWriter {
  private readonly target: RectTransform | Component;
  private props: Props;
  private following: Map<string, Stop> | null = null;

  /** `written` is what the target was made with. */
  constructor(target: RectTransform | Component, written: Props) {
    this.target = target;
    this.props = written;
  }

  /** Signals among the props are followed in `node`'s tree. */
  update(props: Props, node: RectTransform): void {
    const old = this.props;
    this.props = props;
    for (const name in old) if (!(name in props) && old[name] !== undefined) this.set(name, node);
    for (const name in props) {
      const unfollowed = props[name] instanceof Signal && !this.following?.has(name);
      if (unfollowed || !same(old[name], props[name])) this.set(name, node);
    }
  }

  /** Writes a prop, or the default where there is none. */
  private write(name: string): void {
    const { target } = this;
    const [signal, spec]: [Signal<unknown>, OptionSpecs[string]] =
      target instanceof RectTransform
        ? [target[name as FieldName], rectTransformOptions[name as FieldName]]
        : [target.option(name), target.schema.options[name]];
    const value = current(this.props[name]);
    signal.value = value === undefined ? spec.default : value;
  }

  stop(): void {
    this.following?.forEach((stop) => stop());
    this.following = null;
  }

  private set(name: string, node: RectTransform): void {
    const prop = this.props[name];
    this.following?.get(name)?.();
    this.following?.delete(name);
    this.write(name);
    if (!(prop instanceof Signal)) return;
    let seen: unknown = prop.peek();
    const follow = (): void => void (seen !== (seen = prop.value) && this.write(name));
    (this.following ??= new Map()).set(name, layoutEffect(node, follow));
  }
}
