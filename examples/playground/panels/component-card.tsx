/** @jsxImportSource preact */
import type { JSX } from "preact";
import { builtInComponents, type Component, type RectTransform } from "rect-signals";
import { IconButton } from "../controls/icon.js";
import { OptionField } from "../controls/option-field.js";
import { addComponent, removeComponent, toggleComponent, writeOption } from "../model/components.js";

export function ComponentCard({ component }: { component: Component }): JSX.Element {
  const { type, enabled, schema } = component;
  return (
    <section class="card" aria-label={type}>
      <header>
        <input
          type="checkbox"
          aria-label="enabled"
          checked={enabled.value}
          onChange={() => toggleComponent(component)}
        />
        <h3>{type}</h3>
        <IconButton icon="close" label={`Remove ${type}`} onClick={() => removeComponent(component)} />
      </header>
      {Object.entries(schema.options).map(([name, spec]) => {
        const option = component.option(name);
        return (
          name !== "enabled" && (
            <OptionField
              name={name}
              spec={spec}
              value={option.value}
              write={(value) => writeOption(component, name, value)}
            />
          )
        );
      })}
    </section>
  );
}

export function AddComponent({ node }: { node: RectTransform }): JSX.Element {
  return (
    <select
      class="add-component"
      aria-label="Add component"
      onChange={({ currentTarget: select }) => {
        const Type = builtInComponents[select.selectedIndex - 1];
        select.selectedIndex = 0;
        addComponent(node, Type);
      }}
    >
      <option hidden>Add component</option>
      {builtInComponents.map(({ schema }) => (
        <option>{schema.type}</option>
      ))}
    </select>
  );
}
