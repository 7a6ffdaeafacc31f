/** @jsxImportSource preact */
import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { RectTransform } from "rect-signals";
import { IconButton } from "../controls/icon.js";
import { file, root, selected } from "../model/editor.js";
import { addChild, duplicate, remove, reorder } from "../model/hierarchy.js";
import { identityOf, type Identity } from "../model/identity.js";
import { TreeRow } from "./tree-row.js";

/** Nodes that have been opened or closed. Of the rest, the top three levels are open. */
const folds = signal<ReadonlyMap<Identity, boolean>>(new Map());

function setOpen(nodes: readonly RectTransform[], open: boolean): void {
  folds.value = new Map([...folds.peek(), ...nodes.map((node) => [identityOf(node), open] as const)]);
}

effect(() => {
  void file.value;
  folds.value = new Map();
});

effect(() => {
  const ancestors: RectTransform[] = [];
  for (let node = selected.value.parent.value; node !== null; node = node.parent.value) ancestors.push(node);
  setOpen(ancestors, true);
});

const rows = computed(() => {
  const list: { node: RectTransform; depth: number; open: boolean }[] = [];
  const visit = (node: RectTransform, depth: number): void => {
    const open = folds.value.get(identityOf(node)) ?? depth < 3;
    list.push({ node, depth, open });
    if (open) for (const child of node.children.value) visit(child, depth + 1);
  };
  visit(root.value, 0);
  return list;
});

function onKeyDown(event: KeyboardEvent): void {
  const step = (by: number): void => {
    const index = rows.value.findIndex(({ node }) => node === selected.value);
    selected.value = rows.value[index + by]?.node ?? selected.value;
  };
  const action = {
    ArrowUp: () => step(-1),
    ArrowDown: () => step(1),
    ArrowLeft: () => setOpen([selected.value], false),
    ArrowRight: () => setOpen([selected.value], true),
  }[event.key];
  if (action === undefined || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  action();
}

export function Tree(): JSX.Element {
  const isRoot = selected.value === root.value;
  return (
    <aside class="panel tree">
      <header>
        <h2>Hierarchy</h2>
        <IconButton icon="add" label="Add a child" onClick={addChild} />
        <IconButton icon="copy" label="Duplicate" disabled={isRoot} onClick={duplicate} />
        <IconButton icon="up" label="Move up" disabled={isRoot} onClick={() => reorder(-1)} />
        <IconButton icon="down" label="Move down" disabled={isRoot} onClick={() => reorder(1)} />
        <IconButton icon="trash" label="Remove" disabled={isRoot} onClick={remove} />
      </header>
      <div role="tree" aria-label="Hierarchy" tabIndex={0} onKeyDown={onKeyDown}>
        {rows.value.map((row) => (
          <TreeRow key={row.node} {...row} setOpen={setOpen} />
        ))}
      </div>
    </aside>
  );
}
