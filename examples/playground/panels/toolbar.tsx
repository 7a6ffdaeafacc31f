/** @jsxImportSource preact */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../controls/icon.js";
import { Switch } from "../controls/switch.js";
import { future, keepInPlace, past, redo, undo } from "../model/editor.js";
import { found, opened, openFiles, openScene, saveScene } from "../model/files.js";
import { ScreenPicker } from "./screen-picker.js";

function ScenePicker(): JSX.Element | null {
  if (found.value.length < 2) return null;
  return (
    <select
      aria-label="Scene"
      value={opened.value?.label}
      onChange={(event) => openScene(found.value[event.currentTarget.selectedIndex])}
    >
      {found.value.map(({ label }) => (
        <option value={label}>{label}</option>
      ))}
    </select>
  );
}

export function Toolbar(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <header class="toolbar">
      <a class="brand" href="../">
        rect-signals <span class="muted">playground</span>
      </a>
      <div class="group tools">
        <ScreenPicker />
        <Switch label="Anchor and pivot edits" on="Keep in place" off="Raw writes" value={keepInPlace} />
      </div>
      <div class="group files">
        <IconButton icon="undo" label="Undo" disabled={past.value.length === 0} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={future.value.length === 0} onClick={redo} />
        <ScenePicker />
        <button
          title="A scene's .json, or Unity .prefab and .unity files with their nested prefabs, sprites and .meta files"
          onClick={() => chooser.current!.click()}
        >
          Open
        </button>
        <button class="primary" onClick={saveScene}>
          Save
        </button>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget: input }) => {
            void openFiles([...input.files!]);
            // So that choosing the same file again is a change.
            input.value = "";
          }}
        />
      </div>
    </header>
  );
}
