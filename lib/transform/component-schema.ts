import { beforeLeaving, beforeRelease, edit, restructure } from "../reactive/edit.js";
import { catchUp, isolate } from "../reactive/scheduler.js";
import { updateStored, type Storage } from "../reactive/stored-signal.js";
import { adopt, check, uniform, type OptionSpec, type OptionSpecs } from "../values/options.js";
import type { ComponentPart } from "./component-part.js";

/** One declared option: how it is checked, and how its signal reads and writes. */
export class Option implements Storage<ComponentPart, unknown> {
  readonly name: string;
  readonly spec: OptionSpec;
  /** The default, as it is kept. */
  readonly initial: unknown;
  private lastGiven: unknown;

  constructor(name: string, spec: OptionSpec) {
    this.name = name;
    this.spec = uniform(spec);
    this.lastGiven = this.initial = adopt(spec, spec.default, {});
  }

  /** A checked value as a new component keeps it. Rows that are given equal paddings, say, share one. */
  keep(value: unknown): unknown {
    const { spec } = this;
    if (spec.kind !== "vector" && spec.kind !== "edges") return value;
    return (this.lastGiven = adopt(spec, value, this.lastGiven));
  }

  refresh(part: ComponentPart): boolean {
    if (part.host !== null) return catchUp(part.host);
    part.hooks?.bindings.find((binding) => binding.option === this)?.pull();
    return false;
  }

  read(part: ComponentPart): unknown {
    return part.settings[this.name];
  }

  write(part: ComponentPart, value: unknown): void {
    const { name } = this;
    const { component, host, settings } = part;
    check(this.spec, value, component, name);
    const dismissal = component.dismisses(name, value);
    const assign = (): void => {
      const next = adopt(this.spec, value, settings[name]);
      if (next === settings[name]) return;
      if (host !== null && component.mayRelease(name, next)) (dismissal ? beforeLeaving : beforeRelease)(host);
      settings[name] = next;
      updateStored(part, this);
      if (host !== null) component.optionChanged(name);
    };
    if (host !== null) return (dismissal ? restructure : edit)(host, name, assign);
    isolate(() => {
      this.refresh(part);
      assign();
    });
  }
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
}

export function schemaOf(type: string, options: OptionSpecs): ComponentSchema {
  const declared = Object.entries(options).map(([name, spec]) => new Option(name, spec));
  return {
    type,
    options,
    byName: new Map(declared.map((option) => [option.name, option])),
    defaults: Object.fromEntries(declared.map(({ name, initial }) => [name, initial])),
  };
}
