/** @jsxImportSource preact */
import { signal } from "@preact/signals";
import { render, type JSX } from "preact";
import { Switch } from "./controls/switch.js";
import { keepDraft } from "./model/draft.js";
import { isUnsaved } from "./model/editor.js";
import { openFiles } from "./model/files.js";
import { openLink } from "./model/share.js";
import { Inspector } from "./panels/inspector.js";
import { Notice } from "./panels/notice.js";
import { StatusBar } from "./panels/status-bar.js";
import { Toolbar } from "./panels/toolbar.js";
import { Tree } from "./panels/tree.js";
import { WidthBar } from "./panels/width-bar.js";
import { onKeyDown } from "./shortcuts.js";
import { Stage } from "./stage/stage.js";

/** A narrow window has room for one panel at a time. */
const showTree = signal(false);

function App(): JSX.Element {
  return (
    <div class="app" data-panel={showTree.value ? "tree" : "inspector"}>
      <Toolbar />
      <Tree />
      <Stage />
      <Notice />
      <WidthBar />
      <StatusBar />
      <nav class="tabs">
        <Switch label="Panel" on="Hierarchy" off="Inspector" value={showTree} />
      </nav>
      <Inspector />
    </div>
  );
}

keepDraft();
void openLink();
render(<App />, document.body);

const { title } = document;
isUnsaved.subscribe((unsaved) => (document.title = unsaved ? `• ${title}` : title));

addEventListener("keydown", onKeyDown);
addEventListener("hashchange", openLink);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void openFiles([...event.dataTransfer!.files]);
});
