/** @jsxImportSource preact */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { RectTransform } from "rect-signals";
import { Icon } from "../controls/icon.js";
import { Switch } from "../controls/switch.js";
import { lockOn, POSE_FIELDS } from "../model/drivers.js";
import { edit, selected } from "../model/editor.js";
import { AddComponent, ComponentCard } from "./component-card.js";
import { DebugView } from "./debug-view.js";
import { NormalView } from "./normal-view.js";

const normalView = signal(true);

function Drivers({ node }: { node: RectTransform }): JSX.Element {
  const drivers = new Set(POSE_FIELDS.flatMap((field) => [lockOn(node, field, "x"), lockOn(node, field, "y")]));
  return (
    <>
      {[...drivers].map(
        (driver) =>
          driver && (
            <p class="driver">
              <Icon name="lock" /> Driven by {driver}
            </p>
          ),
      )}
    </>
  );
}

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
        <input
          aria-label="name"
          placeholder="Name"
          value={node.name.value}
          onChange={(event) => edit(() => (node.name.value = event.currentTarget.value))}
        />
      </header>
      <div>
        <section class="card">
          <header>
            <h3>RectTransform</h3>
            <Switch label="View" on="Normal" off="Debug" value={normalView} />
          </header>
          <Drivers node={node} />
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
