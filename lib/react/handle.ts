import { createElement, useImperativeHandle, type ReactElement, type Ref } from "react";

interface HandleProps<T> {
  readonly to: Ref<T>;
  readonly read: () => T;
  /** It is read again when this changes. */
  readonly of: unknown;
}

function Handle<T>({ to, read, of }: HandleProps<T>): null {
  useImperativeHandle(to, read, [of]);
  return null;
}

/** Fills a ref, if there is one. An element and not a hook, so that the many without a ref pay nothing. */
export function handle<T>(to: Ref<T> | undefined, of: unknown, read: () => T): ReactElement | null {
  return to ? createElement(Handle<T>, { to, of, read }) : null;
}
