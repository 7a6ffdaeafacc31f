/** @jsxImportSource preact */
import type { JSX } from "preact";
import { explain, rectTransformOptions, type RectTransform } from "rect-signals";
import { OptionField } from "../controls/option-field.js";
import { lockOn, POSE_FIELDS } from "../model/drivers.js";
import { changes } from "../model/editor.js";
import { writeField } from "../model/placement.js";

/** The fields as they are stored and saved, whoever drives them. */
export function DebugView({ node }: { node: RectTransform }): JSX.Element {
  // An explanation is a snapshot, so take a new one after each edit.
  void changes.value;
  const { horizontal, vertical, rotation, text } = explain(node);
  return (
    <>
      {POSE_FIELDS.map((name) => (
        <OptionField
          name={name}
          spec={rectTransformOptions[name]}
          value={name === "rotation" ? rotation.stored : { x: horizontal[name].stored, y: vertical[name].stored }}
          lock={(axis) => lockOn(node, name, axis)}
          write={(value) => writeField(node, name, value)}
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
