/** @jsxImportSource preact */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../controls/icon.js";
import { Switch } from "../controls/switch.js";
import { file, future, isUnsaved, past, redo, undo } from "../model/editor.js";
import { newScene, openFiles, openScene, saveScene } from "../model/files.js";
import { keepInPlace } from "../model/keep-in-place.js";
import { copyLink } from "../model/share.js";
import { ScreenPicker } from "./screen-picker.js";

function ScenePicker(): JSX.Element | null {
  const { found, others } = file.value;
  if (others.length < 2) return null;
  return (
    <select
      aria-label="Scene"
      value={found.value?.label}
      onChange={(event) => openScene(others[event.currentTarget.selectedIndex], others)}
    >
      {others.map(({ label }) => (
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
        <ScenePicker />
        <ScreenPicker />
        <Switch label="Edits" on="Keep in place" off="Raw writes" value={keepInPlace} />
      </div>
      <div class="group files">
        <IconButton icon="undo" label="Undo" disabled={past.value.length === 0} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={future.value.length === 0} onClick={redo} />
        <IconButton icon="link" label="Copy a link" onClick={copyLink} />
        <button onClick={newScene}>New</button>
        <button
          title="A scene's .json, or Unity .prefab and .unity files with their nested prefabs, sprites and .meta files"
          onClick={() => chooser.current!.click()}
        >
          Open
        </button>
        <button
          class={isUnsaved.value ? "primary unsaved" : ""}
          title={isUnsaved.value ? "There are unsaved changes" : undefined}
          onClick={saveScene}
        >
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
