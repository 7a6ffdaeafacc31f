/** @jsxImportSource preact */
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { explain, rectTransformOptions, type RectTransform } from "rect-signals";
import { OptionField } from "../controls/option-field.js";
import { lockOn, POSE_FIELDS } from "../model/drivers.js";
import { lastEdit } from "../model/editor.js";

/** The fields as they are stored and saved, whoever drives them. Writes here are always raw. */
export function DebugView({ node }: { node: RectTransform }): JSX.Element {
  // An explanation is a snapshot, so take a new one after each edit.
  void lastEdit.value;
  const { horizontal, vertical, rotation, text } = explain(node);
  return (
    <>
      {POSE_FIELDS.map((name) => (
        <OptionField
          name={name}
          spec={rectTransformOptions[name]}
          value={name === "rotation" ? rotation.stored : { x: horizontal[name].stored, y: vertical[name].stored }}
          lock={(axis) => lockOn(node, name, axis)}
          write={(value) => ((node[name] as Signal<unknown>).value = value)}
        />
      ))}
      <div class="explanation">
        {text
          .split("\n")
          .slice(1)
          .map((line) => (
            <p>{line}</p>
          ))}
      </div>
    </>
  );
}
