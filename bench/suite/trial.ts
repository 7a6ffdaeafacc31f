import { signal } from "@preact/signals-core";
import { BOX, type Bindings, CORNERS, type Engine, type Output, type Tree } from "../engines/engine.js";
import { type Scene, type Spec, initialValue, subtree } from "../scenes/scene.js";
import { type Edit, type OperationName, edits, spread } from "./operations.js";
import type { Timed } from "./time.js";

/** How many nodes an application that watches nothing asks about after an edit. */
const SAMPLE_SIZE = 16;

/** One operation, ready to run on one engine. */
export interface Trial extends Timed {
  /** Runs the operation from a known state, and returns the results that it left in JavaScript. */
  check(): number[];
  close(): void;
}

/** Gives the operation's trial for any engine, or nothing where the scene has no such operation. */
export function trialsOf(
  scene: Scene,
  operation: OperationName,
  watched: boolean,
): ((engine: Engine) => Trial) | undefined {
  if (operation === "build" || operation === "fromJSON" || operation === "dispose") {
    return (engine) => lifeTrial(engine, scene, operation, watched);
  }
  const edit: Edit | undefined = edits[operation](scene);
  return edit && ((engine) => editTrial(engine, scene, edit, watched));
}

function resultsOf(nodes: readonly Spec[], { results, world }: Output): number[] {
  const stride = world ? CORNERS : BOX;
  return nodes.flatMap(({ id }) => [...results.subarray(id * stride, (id + 1) * stride)]);
}

function lifeTrial(engine: Engine, scene: Scene, operation: OperationName, watched: boolean): Trial {
  // The peers have no file format: they build from the scene's plain data, as a loader of their users' would.
  const build = (operation === "fromJSON" && engine.loader?.(scene)) || engine.builder(scene);
  const output: Output = { results: new Float64Array(scene.capacity * BOX), world: false, watched, sample: [] };
  let tree: Tree | undefined;
  function create(): void {
    tree = build(output);
  }
  function destroy(): void {
    tree!.dispose();
    tree = undefined;
  }
  return {
    ...(operation === "dispose" ? { before: create, run: destroy } : { run: create, after: destroy }),
    check() {
      output.results.fill(NaN);
      create();
      destroy();
      return resultsOf(scene.nodes, output);
    },
    close() {},
  };
}

function bindLocalTargets({ local }: Scene): Bindings {
  return new Map(local.map((target) => [target.node.id, { target, source: signal(initialValue(target)) }]));
}

function editTrial(engine: Engine, scene: Scene, operation: Edit, watched: boolean): Trial {
  const { before, edit, after, world = false, hides } = operation;
  const hidden = new Set(hides && subtree(hides));
  const shown = (nodes: Spec[]): Spec[] => nodes.filter((node) => !hidden.has(node));
  const results = new Float64Array(scene.capacity * (world ? CORNERS : BOX));
  const sample = spread(scene.nodes, SAMPLE_SIZE);
  const output: Output = { results, world, watched, sample };
  const bindings: Bindings = operation.bound ? bindLocalTargets(scene) : new Map();
  const tree = engine.builder(scene)(output, bindings);
  const added = operation.addsSpare ? subtree(scene.spare) : [];
  const compared = shown([...scene.nodes, ...added]);
  let round = 0;

  function step(edits: Edit["before"]): void {
    if (edits) tree.update(() => edits(tree, round, bindings));
  }
  function current(nodes: Spec[]): number[] {
    if (!watched) tree.read(nodes);
    return resultsOf(nodes, output);
  }
  return {
    before: () => step(before),
    run: () => step(edit),
    after() {
      step(after);
      round++;
    },
    check() {
      round = 0;
      for (const part of [before, edit, after]) step(part);
      round = 1;
      step(before);
      const earlier = current(shown(scene.nodes));
      step(edit);
      const delivered = resultsOf(shown(sample), output);
      const later = current(compared);
      if (later.every((value, index) => value === earlier[index])) throw new Error("The edit changed nothing.");
      step(after);
      round++;
      return delivered.concat(later);
    },
    close: () => tree.dispose(),
  };
}
