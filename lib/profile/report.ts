/** Units of the engine's work. Each axis counts separately, and the same edits always give the same counts. */
export interface WorkCounts {
  /** Times that a node's min, preferred, flexible and max were worked out. */
  readonly measured: number;
  /** Times that a group arranged its members. */
  readonly arranged: number;
  /** Members placed by those arrangements. */
  readonly placed: number;
  /** Widths and heights that changed. */
  readonly resized: number;
  /** Calls of measure callbacks, and of the layout methods of your own components. */
  readonly callbacks: number;
  /** Layout signals that notified their subscribers. */
  readonly signals: number;
  /** The sum of the six above. */
  readonly work: number;
}

/** Their names, in the order of a table's columns. */
export const workCounts: readonly (keyof WorkCounts)[] = [
  "work",
  "measured",
  "arranged",
  "placed",
  "resized",
  "callbacks",
  "signals",
];

export interface Write {
  readonly path: string;
  /** A field or option; `parent`, `children` or `components`; or the type of a component whose callback is stale. */
  readonly field: string;
}

export interface NodeCost extends WorkCounts {
  readonly path: string;
  /** The write nearest to the node in the tree, or null where there was none, as in a first layout. */
  readonly cause: Write | null;
}

export interface Profile extends WorkCounts {
  readonly writes: number;
  /** How many nodes had any work done. */
  readonly nodes: number;
  /** Milliseconds, with your effects and the counting itself included. The only figure that varies between runs. */
  readonly time: number;
  /** The nodes with the most work, most first. A group is charged for the members that it places. */
  readonly costliest: readonly NodeCost[];
}
