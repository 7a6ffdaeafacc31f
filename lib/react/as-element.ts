import { useCallback, useContext, useImperativeHandle, useState, type Ref } from "react";
import type { Component } from "../index.js";
import { Phase } from "./commit.js";
import { inCanvas, RectContext } from "./context.js";
import { PropWriter, snapshot, type Props } from "./prop-writer.js";
import { useCommit, useFail } from "./use-commit.js";

type ComponentClass = new (options: never) => Component;

/** A component's options, each a value or a signal, and a ref to the component. */
export type ComponentProps<C extends ComponentClass> = NonNullable<ConstructorParameters<C>[0]> & {
  readonly ref?: Ref<InstanceType<C>>;
};

/** Keeps a component on the nearest rect's node, with these options, while the caller is mounted. */
export function useComponent<C extends ComponentClass>(type: C, props: ComponentProps<C>): InstanceType<C> {
  const { ref, ...options } = props as Props & { ref?: Ref<InstanceType<C>> };
  const [{ component, writer }] = useState(() => {
    const component = new type(snapshot(options) as never) as InstanceType<C>;
    return { component, writer: new PropWriter(component.schema.options, (name) => component.option(name), options) };
  });
  const { node } = inCanvas(useContext(RectContext), `<${component.type}>`);
  const fail = useFail();
  const attach = useCallback(() => {
    node.addComponent(component);
    return () => {
      writer.stop();
      node.removeComponent(component);
    };
  }, [node]);
  useImperativeHandle(ref, () => component, []);
  useCommit(
    attach,
    Phase.Edit,
    Phase.Remove,
    fail,
    () => void (component.node === node && writer.update(options, node)),
  );
  return component;
}

/** Makes a component class usable in JSX, where it goes on the nearest rect's node and renders nothing. */
export function asElement<C extends ComponentClass>(type: C): (props: ComponentProps<C>) => null {
  function Element(props: ComponentProps<C>): null {
    useComponent(type, props);
    return null;
  }
  return Object.assign(Element, { displayName: type.name });
}
