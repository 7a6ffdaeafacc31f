import { announce } from "../engine/announcements.js";
import type { Measure, Outlet, Part, Visual } from "../engine/contracts.js";
import { updateDirection, updateMembership } from "../engine/hierarchy.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { rewire } from "../engine/registry.js";
import { Flag } from "../engine/slots.js";
import { Affects } from "../reactive/doubts.js";
import { asOneEdit, edit, followBeforeWrite } from "../reactive/edit.js";
import { Input, type Follower } from "../reactive/input.js";
import { findOutput, Output } from "../reactive/output.js";
import { answer, outdate } from "../reactive/scheduler.js";
import { hasSources, isRefusal } from "../reactive/signals-core.js";
import type { Axis } from "../values/geometry.js";
import { check, keepOption } from "../values/options.js";
import type { Component } from "./component.js";
import type { ComponentClass } from "./define-component.js";
import { transformOf } from "./handles.js";
import { MethodInput } from "./method-input.js";
import type { ComponentSchema, Option } from "./component-schema.js";

/** The layout methods whose reads are followed. Add the axis to each. */
export const enum Method {
  MeasureX = 0,
  LayoutX = 2,
  PoseX = 4,
}

/** Which of the getters that make a component cheaper a class declares itself. A subclass does not inherit the promise. */
interface Promises extends Readonly<Record<"tracksSignals" | "heightFromWidth" | "readsMembers", boolean>> {
  readonly type: object;
  /** The options that were declared with no thought of its `ignoresLayout`, which may read them all the same. */
  readonly unforeseen: ComponentSchema | undefined;
}

function promisesOf(type: ComponentClass): Promises {
  const has = (name: string): boolean => Object.hasOwn(type.prototype as object, name);
  const baseOf = (each: ComponentClass): ComponentClass => Object.getPrototypeOf(each) as ComponentClass;
  let owner = type;
  while (!Object.hasOwn(owner.prototype as object, "ignoresLayout")) owner = baseOf(owner);
  return {
    type,
    // A class's own options are those of its base, which `defineComponent` made.
    unforeseen: baseOf(baseOf(owner)).schema,
    tracksSignals: has("tracksSignals"),
    heightFromWidth: has("heightFromWidth"),
    readsMembers: has("readsMembers"),
  };
}

/** The state behind a Component, as a LayoutNode is behind a RectTransform. It keeps our names off users' classes. */
export class ComponentPart<C extends Component = Component> implements Part {
  readonly component: C;
  readonly schema: ComponentSchema;
  readonly settings: Record<string, unknown>;
  host: LayoutNode | null = null;
  next: Part | null = null;
  outlets: Outlet | null = null;
  /** Its options that were given as signals. */
  followers: readonly Follower[] = NONE;
  /** While it is on a node: those followers' inputs and its hooks', and by `Method` those of the methods that read signals. */
  private inputs: readonly Input[] = NONE;
  private methods: (Input | undefined)[] | null = null;
  /** The scene entry that it was made from, when its type there is the application's. */
  origin: Readonly<Record<string, unknown>> | null = null;
  tracks: boolean = true;
  protected readonly promises: Promises;

  constructor(component: C, type: ComponentClass, schema: ComponentSchema) {
    const known = schema.lastPromises as Promises | null;
    this.promises = known?.type === type ? known : (schema.lastPromises = promisesOf(type));
    this.component = component;
    this.schema = schema;
    // Inherited, not copied: a copy is about three times slower once an application uses more than four kinds of component.
    this.settings = Object.create(schema.defaults) as Record<string, unknown>;
  }

  get type(): string {
    return this.schema.type;
  }

  get enabled(): boolean {
    return this.settings.enabled as boolean;
  }

  get priority(): number {
    return 0;
  }

  get heightFromWidth(): boolean {
    return false;
  }

  get ignoresLayout(): boolean | undefined {
    return this.component.ignoresLayout;
  }

  get mindsGroup(): boolean | undefined {
    return this.schema.traits.mindsGroup;
  }

  get rightToLeft(): boolean | undefined {
    return this.enabled ? this.schema.traits.rightToLeft?.(this.settings as never) : undefined;
  }

  get visual(): Visual | undefined {
    return this.enabled ? this.schema.traits.visual?.(this.settings as never) : undefined;
  }

  offer(axis: Axis): Measure | undefined;
  offer(): undefined {}

  /** Marks what the component works out on an axis as out of date. */
  outdate(axis: Axis): void;
  outdate(): void {}

  /** Runs the controller's effect again, or with `false` only its cleanup. */
  claim(again: boolean): void;
  claim(): void {}

  describe(): { label: string; path?: string } {
    const path = this.host?.describe().path;
    return { label: path === undefined ? this.type : `${this.type} on "${path}"`, path };
  }

  /** Goes last on a node, and starts. Call inside an edit, as the two below. */
  mount(node: LayoutNode): void {
    let last = node.firstPart;
    while (last?.next) last = last.next;
    if (last === null) node.firstPart = this;
    else last.next = this;
    this.host = node;
    if (this.followers.length > 0 || this.component["attached"] || this.component["effect"]) this.startInputs(node);
    this.apply(Affects.Everything);
    this.tellOutputs();
  }

  unmount(): void {
    const host = this.host!;
    if (host.firstPart === this) host.firstPart = this.next;
    else host.parts().find((each) => each.next === this)!.next = this.next;
    this.apply(Affects.Everything, false);
    for (const input of this.inputs) input.stop();
    this.inputs = NONE;
    this.host = this.next = null;
    this.tellOutputs();
  }

  /** Its node has been disposed. */
  cutLoose(): void {
    for (const { field } of this.followers)
      findOutput(this as ComponentPart, this.schema.byName.get(field)!)?.relay(null);
    this.followers = NONE;
  }

  private tellOutputs(): void {
    for (let outlet = this.outlets; outlet !== null; outlet = outlet.sibling) (outlet as Output<unknown>).changed();
  }

  private startInputs(node: LayoutNode): void {
    const { component } = this;
    const transform = transformOf(node);
    const inputs = this.followers.map((each) => each.start(node, this.affectsOf(this.schema.byName.get(each.field)!)));
    const isRunning = (): boolean => component.enabled.value && transform.activeInHierarchy.value;
    const attached = component["attached"] && (() => component["attached"]!(transform));
    const effect = component["effect"] && (() => (isRunning() ? component["effect"]!(transform) : undefined));
    for (const body of [attached, effect]) {
      const input = body && new Input(node, Affects.Everything, (self) => self.track(body));
      if (!input?.attach()) continue;
      // Left waiting, so that no hook sees a half-built tree and a batch of edits runs it once.
      input.writes = input.forced = true;
      outdate(input);
      inputs.push(input);
    }
    this.inputs = inputs;
  }

  /** Marks as out of date what a change to the component affects. */
  private apply(affects: Affects, stays: boolean = true): void {
    const host = this.host!;
    const { traits } = this.schema;
    if (affects === Affects.Everything) {
      this.methods?.forEach((input) => input?.stop());
      this.methods = null;
      this.tracks = this.component["tracksSignals"] || !this.promises.tracksSignals;
      this.claim(stays);
      if (traits.rightToLeft) updateDirection(host);
      if (traits.visual) host.flags |= Flag.Transformed;
    }
    if (affects & Affects.Layout && this.heightFromWidth) host.flags |= Flag.Coupled;
    if (affects & Affects.Layout && host.flags & Flag.Feedback) rewire();
    if (affects & Affects.Position) announce(host, Flag.Moved);
    if (affects & Affects.Membership && host.parent?.arrangement) updateMembership(host);
    if (affects & Affects.X) this.outdate(0);
    if (affects & (Affects.X << 1)) this.outdate(1);
    if (affects & Affects.Membership && host.flags & Flag.Member) {
      host.parent!.arrangement!.memberChanged(host, 0);
      host.parent!.arrangement!.memberChanged(host, 1);
    }
  }

  write(option: Option, value: unknown): void {
    check(option.spec, value, this, option.name);
    if (this.host === null) this.pull(option.name);
    else followBeforeWrite(this.host);
    this.assign(option, value);
  }

  private affectsOf({ name, affects }: Option): Affects {
    return this.promises.unforeseen?.byName.has(name) ? affects | Affects.Layout | Affects.Membership : affects;
  }

  /** Sets an option to a checked value. */
  assign(option: Option, value: unknown): void {
    const { name, spec } = option;
    const affects = this.affectsOf(option);
    const change = (): boolean => {
      const next = keepOption(spec, value, this.settings[name]);
      if (next === this.settings[name]) return false;
      this.settings[name] = next;
      findOutput(this as ComponentPart, option)?.changed();
      if (this.host !== null) this.apply(affects);
      return true;
    };
    if (this.host === null) asOneEdit(change);
    else edit(this.host, name, affects, change);
  }

  /** Catches up with a followed signal while it is on no node. It keeps its last good value: there is no writer to tell. */
  pull(name: string): void {
    const follower = this.followers.find(({ field }) => field === name);
    try {
      follower?.take(follower.source.peek());
    } catch (error) {
      if (isRefusal(error)) throw error;
    }
  }

  /** An option's signal, made on first use. */
  signalOf(option: Option): Output<unknown> {
    const known = findOutput(this as ComponentPart, option);
    if (known !== null) return known;
    const output = new Output<unknown>(this, option as never);
    output.relay((this.followers.find(({ field }) => field === option.name)?.source as Output<unknown>) ?? null);
    return output;
  }

  /** Runs a layout method. If that reads signals, an input follows them and marks the work again. */
  protected call<T>(method: Method, callback: () => T): T | undefined {
    const input = this.methods?.[method] ?? new MethodInput(this, (method & 1) as Axis);
    observer?.("callback", input.node, this.type);
    try {
      return answer(input, callback);
    } finally {
      if ((input.forced || hasSources(input)) && input.attach()) (this.methods ??= [])[method] = input;
    }
  }
}
