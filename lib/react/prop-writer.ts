import { Signal } from "@preact/signals-core";
import { layoutEffect, type OptionSpecs, type RectTransform, type Stop } from "../index.js";

export type Props = Readonly<Record<string, unknown>>;

export const current = (value: unknown): unknown => (value instanceof Signal ? value.peek() : value);

/** Signals as their values, so that a render that React throws away has subscribed to nothing. */
export function snapshot(props: Props): Props {
  const values: Record<string, unknown> = {};
  for (const name in props) values[name] = current(props[name]);
  return values;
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
  private readonly specs: OptionSpecs;
  private readonly target: (name: string) => Signal<unknown>;
  private props: Props;
  private following: Map<string, Stop> | null = null;

  /** `written` is what the target was made with. */
  constructor(specs: OptionSpecs, target: (name: string) => Signal<unknown>, written: Props) {
    this.specs = specs;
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
    const target = this.target(name);
    const value = current(this.props[name]);
    target.value = value === undefined ? this.specs[name].default : value;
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
