import { useContext, useImperativeHandle, useReducer, type ReactElement, type Ref } from "react";
import type { Component, RectTransform } from "../index.js";
import { Phase } from "./commit.js";
import { inCanvas, RectContext } from "./context.js";
import { handle } from "./handle.js";
import { PropWriter, snapshot, type Props } from "./prop-writer.js";
import { Commitment, rethrow, useCommitment } from "./use-commit.js";

type ComponentClass = new (options: never) => Component;
type WithRef = { readonly ref?: Ref<Component> };

/** A component's options, each a value or a signal, and a ref to the component. */
export type ComponentProps<C extends ComponentClass> = NonNullable<ConstructorParameters<C>[0]> & {
  readonly ref?: Ref<InstanceType<C>>;
};

/** What one component's element keeps between renders. */
class DeclaredComponent extends Commitment<RectTransform, Props> {
  readonly component: Component;
  private readonly writer: PropWriter;

  constructor(type: ComponentClass, options: Props) {
    super(Phase.Edit, Phase.Remove);
    this.component = new type(snapshot(options) as never);
    this.writer = new PropWriter(this.component, options);
  }

  protected start(node: RectTransform): void {
    node.addComponent(this.component);
  }

  protected override edit(node: RectTransform): void {
    if (this.component.node === node) this.writer.update(this.props, node);
  }

  protected stop(node: RectTransform): void {
    this.writer.stop();
    if (this.component.node === node) node.removeComponent(this.component);
  }
}

function withoutRef(props: Props): Props {
  if (!("ref" in props)) return props;
  return Object.fromEntries(Object.entries(props).filter(([name]) => name !== "ref"));
}

/** `useComponent`, but it leaves the ref to the caller. */
export function useDeclaredComponent<C extends ComponentClass>(type: C, props: ComponentProps<C>): InstanceType<C> {
  const options = withoutRef(props);
  const [declared, fail] = useReducer(rethrow<DeclaredComponent>, type, () => new DeclaredComponent(type, options));
  declared.boundary = fail;
  const { node } = useContext(RectContext) ?? inCanvas<never>(null, `<${declared.component.type}>`);
  useCommitment(declared, options, node, () => node);
  return declared.component as InstanceType<C>;
}

/** Keeps a component on the nearest rect's node, with these options, while the caller is mounted. */
export function useComponent<C extends ComponentClass>(type: C, props: ComponentProps<C>): InstanceType<C> {
  const component = useDeclaredComponent(type, props);
  useImperativeHandle((props as WithRef).ref, () => component, []);
  return component;
}

/** Makes a component class usable in JSX, where it goes on the nearest rect's node and renders nothing. */
export function asElement<C extends ComponentClass>(type: C): (props: ComponentProps<C>) => ReactElement | null {
  function Element(props: ComponentProps<C>): ReactElement | null {
    const component = useDeclaredComponent(type, props);
    return handle((props as WithRef).ref, component, () => component);
  }
  return Object.assign(Element, { displayName: type.name });
}
