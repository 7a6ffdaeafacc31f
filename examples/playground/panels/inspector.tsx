/** @jsxImportSource preact */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, IconButton } from "../controls/icon.js";
import { Switch } from "../controls/switch.js";
import { TextInput } from "../controls/text-input.js";
import { driversOf } from "../model/drivers.js";
import { edit, selected } from "../model/editor.js";
import { copyAsCode } from "../model/share.js";
import { AddComponent, ComponentCard } from "./component-card.js";
import { DebugView } from "./debug-view.js";
import { NormalView } from "./normal-view.js";

const normalView = signal(true);

export function Inspector(): JSX.Element {
  const node = selected.value;
  return (
    <aside class="panel inspector" aria-label="Inspector">
      <header key={node}>
        <input
          type="checkbox"
          aria-label="active"
          checked={node.active.value}
          onChange={(event) => edit(() => (node.active.value = event.currentTarget.checked))}
        />
        <TextInput
          label="name"
          placeholder="Name"
          value={node.name.value}
          commit={(name) => edit(() => (node.name.value = name))}
        />
        <IconButton icon="code" label="Copy as code" onClick={copyAsCode} />
      </header>
      <div>
        <section class="card">
          <header>
            <h3>RectTransform</h3>
            <Switch label="View" on="Normal" off="Debug" value={normalView} />
          </header>
          {driversOf(node).map((driver) => (
            <p class="driver">
              <Icon name="lock" /> Driven by {driver}
            </p>
          ))}
          {normalView.value ? <NormalView node={node} /> : <DebugView node={node} />}
        </section>
        {node.components.value.map((component) => (
          <ComponentCard key={component} component={component} />
        ))}
        <AddComponent node={node} />
      </div>
    </aside>
  );
}
