/** @jsxImportSource preact */
import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RectTransform } from "rect-signals";
import { IconButton } from "../controls/icon.js";
import { TextInput } from "../controls/text-input.js";
import { nameOf } from "../model/drivers.js";
import { edit, lastEdit, selected } from "../model/editor.js";
import { moveInto } from "../model/hierarchy.js";
import { hueOf } from "../stage/looks.js";

interface TreeRowProps {
  node: RectTransform;
  depth: number;
  open: boolean;
  setOpen(nodes: readonly RectTransform[], open: boolean): void;
}

const NODE_DRAG = "application/x-rect-node";

const reveal = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: "nearest" });

export function TreeRow({ node, depth, open, setOpen }: TreeRowProps): JSX.Element {
  const isSelected = useComputed(() => selected.value === node).value;
  const work = useComputed(() => lastEdit.value?.rebuilt.get(node)).value;
  const renaming = useSignal(false);
  const hasChildren = node.children.value.length > 0;
  const active = node.active.value;
  return (
    <div
      ref={isSelected && depth > 0 ? reveal : undefined}
      role="treeitem"
      class={node.activeInHierarchy.value ? "row" : "row inactive"}
      style={{ "--depth": Math.min(depth, 12), "--hue": hueOf(node) }}
      aria-label={nameOf(node)}
      aria-level={depth + 1}
      aria-selected={isSelected}
      aria-expanded={hasChildren ? open : undefined}
      onClick={() => (selected.value = node)}
      draggable={depth > 0 && !renaming.value}
      onDragStart={(event) => {
        selected.value = node;
        event.dataTransfer!.setData(NODE_DRAG, node.path);
      }}
      onDrop={(event) => event.dataTransfer!.types.includes(NODE_DRAG) && !isSelected && moveInto(node)}
    >
      {hasChildren ? (
        <IconButton icon="chevron" label={open ? "Collapse" : "Expand"} onClick={() => setOpen([node], !open)} />
      ) : (
        <i class="leaf" />
      )}
      {renaming.value ? (
        <TextInput
          isBrief
          label="New name"
          value={node.name.value}
          commit={(name) => edit(() => (node.name.value = name))}
          onBlur={() => (renaming.value = false)}
        />
      ) : (
        <span class="name" onDblClick={() => (renaming.value = true)}>
          {nameOf(node)}
        </span>
      )}
      {work && (
        <span class="work" title="Units of layout work in the last edit">
          {work}
        </span>
      )}
      <IconButton
        icon={active ? "eye" : "shut"}
        label="Active"
        pressed={active}
        onClick={() => edit(() => (node.active.value = !active))}
      />
    </div>
  );
}
