import type { Outlet, Part } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { addPart, hasPart } from "../engine/parts.js";
import { Flag } from "../engine/slots.js";
import { updateStored } from "../reactive/stored-signal.js";
import type { Hooks } from "./component-hooks.js";
import type { Component } from "./component.js";

/** The plain state behind a Component, as a LayoutNode is behind a RectTransform. */
export class ComponentPart implements Part {
  readonly component: Component;
  readonly settings: Record<string, unknown>;
  /** See `Component.isInert`. */
  readonly inert: boolean;
  host: LayoutNode | null = null;
  next: Part | null = null;
  live: boolean = false;
  outlets: Outlet | null = null;
  hooks: Hooks | null = null;
  /** The scene entry that it was made from, when its type there is the application's. */
  origin: Readonly<Record<string, unknown>> | null = null;

  constructor(component: Component, defaults: object, inert: boolean) {
    this.component = component;
    this.inert = inert;
    // Inherited, not copied: a copy is about three times slower once an application uses more than four kinds of component.
    this.settings = Object.create(defaults) as Record<string, unknown>;
  }

  /** On a node that is active along with its ancestors, whether or not it is enabled. */
  get hosted(): boolean {
    return (this.host!.flags & Flag.Live) !== 0 && hasPart(this.host!, this);
  }

  /** Catches up with the signals that it follows, and goes last on `node`. It acts once its component is synced. */
  mount(node: LayoutNode): void {
    this.hooks?.pullBindings();
    this.host = node;
    addPart(node, this);
    this.hooks?.attachBindings(node);
    if (!this.inert && this.component["attached"] !== undefined) this.component.startEffect("attached");
  }

  /** Call once it is off its node's list, and synced. */
  unmount(): void {
    this.hooks?.attached?.dispose();
    this.host = null;
    for (const binding of this.hooks?.bindings ?? []) {
      binding.detach();
      // Readers heard of changes through the tree. They must read again, and so follow the signal itself.
      updateStored<ComponentPart, unknown>(this, binding.option, true);
    }
  }
}
