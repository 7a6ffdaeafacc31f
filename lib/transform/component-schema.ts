import type { Precedence, Visual } from "../engine/contracts.js";
import { Affects } from "../reactive/doubts.js";
import type { Derivation } from "../reactive/output.js";
import { Need } from "../reactive/settle.js";
import { keepOption, type OptionEffect, type OptionSpec, type OptionSpecs } from "../values/options.js";
import type { ComponentPart } from "./component-part.js";

const AFFECTS: Readonly<Record<OptionEffect, Affects>> = {
  width: Affects.X,
  height: Affects.X << 1,
  layout: Affects.Layout,
  position: Affects.Position,
  member: Affects.Layout | Affects.Membership,
  nothing: Affects.Nothing,
};

// prettier-ignore
const BLANK_SPEC = { kind: 0, default: 0, affects: undefined, values: undefined, min: undefined, max: undefined, above: undefined, integer: undefined, unbounded: undefined, uniform: undefined };

/** One declared option: how it is checked, what it affects, and how its signal reads and writes. */
export class Option implements Derivation<unknown, ComponentPart> {
  readonly name: string;
  readonly spec: OptionSpec;
  readonly affects: Affects;
  readonly need: Need = Need.Stored;
  /** A detached component has no input to say when a signal that it follows has changed. */
  readonly volatile: boolean = true;
  private lastKept: unknown = undefined;

  constructor(name: string, spec: OptionSpec) {
    this.name = name;
    // Every key, in one order: V8 checks values several times faster when all specs have one shape.
    this.spec = { ...BLANK_SPEC, ...spec };
    this.affects = spec.affects === undefined ? Affects.Everything : AFFECTS[spec.affects];
  }

  /** A checked value as a new component keeps it. Rows that are given equal paddings, say, share one. */
  keep(value: unknown): unknown {
    const { kind } = this.spec;
    if (kind === "edges" || kind === "vector") return (this.lastKept = keepOption(this.spec, value, this.lastKept));
    return kind === "data" ? keepOption(this.spec, value, undefined) : value;
  }

  read(part: ComponentPart, old: unknown): unknown {
    if (part.host === null) part.pull(this.name);
    const value = part.settings[this.name];
    return old === undefined || old === value || keepOption(this.spec, value, old) !== old ? value : old;
  }

  write(part: ComponentPart, value: unknown): void {
    part.write(this, value);
  }
}

/** What only a built-in component can have a say in. */
export interface Traits {
  rightToLeft?(settings: never): boolean;
  readonly visual?: (settings: never) => Visual;
  /** Whether it claims again when its node changes parent. */
  readonly followsParent?: boolean;
  /** Whether it is measured again when its node joins or leaves a group, or that group claims again. */
  readonly mindsGroup?: boolean;
  readonly claimsWhileDisabled?: boolean;
  /** Of a group's claim on widths, against fitters on its members. */
  readonly widthPrecedence?: Precedence;
}

/** What a component class has declared. */
export interface ComponentSchema {
  /** Its `type` in scenes. */
  readonly type: string;
  readonly options: OptionSpecs;
  /** @internal */
  readonly byName: ReadonlyMap<string, Option>;
  /** @internal */
  readonly defaults: object;
  /** @internal */
  readonly traits: Traits;
  /** @internal */
  lastPromises: object | null;
}

export function schemaOf(type: string, options: OptionSpecs, traits: Traits): ComponentSchema {
  const entries = Object.entries(options);
  return {
    type,
    options,
    byName: new Map(entries.map(([name, spec]) => [name, new Option(name, spec)])),
    defaults: Object.fromEntries(entries.map(([name, spec]) => [name, keepOption(spec, spec.default, undefined)])),
    traits: { rightToLeft: undefined, visual: undefined, followsParent: false, mindsGroup: false, ...traits },
    lastPromises: null,
  };
}
