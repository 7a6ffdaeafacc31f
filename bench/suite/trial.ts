import { BOX, type Engine, type ModeName, type Output, type Tree } from "../engines/engine.js";
import { type Scene, type Spec, subtree } from "../scenes/scene.js";
import { type Edit, type OperationName, edits, modesOf } from "./operations.js";
import type { Timed } from "./time.js";

/** One operation, ready to run on one engine. */
export interface Trial extends Timed {
  /** Runs the operation from a known state, and returns the results that it left in JavaScript. */
  check(): number[];
  close(): void;
}

/** Gives the operation's trial for any engine, or nothing where the scene has no such operation in that mode. */
export function trialsOf(
  scene: Scene,
  operation: OperationName,
  mode: ModeName,
): ((engine: Engine) => Trial) | undefined {
  if (!modesOf(operation).includes(mode)) return undefined;
  if (operation === "build" || operation === "fromJSON" || operation === "dispose") {
    return (engine) => lifeTrial(engine, scene, operation, mode);
  }
  const edit: Edit | undefined = edits[operation](scene);
  return edit && ((engine) => editTrial(engine, scene, edit, mode));
}

function resultsOf(nodes: readonly Spec[], { results }: Output): number[] {
  return Array.from(
    { length: nodes.length * BOX },
    (_, at) => results[nodes[Math.floor(at / BOX)]!.id * BOX + (at % BOX)]!,
  );
}

function lifeTrial(engine: Engine, scene: Scene, operation: OperationName, mode: ModeName): Trial {
  // The peers have no file format: they build from the scene's plain data, as a loader of their users' would.
  const build = (operation === "fromJSON" && engine.loader?.(scene)) || engine.builder(scene);
  const output: Output = { results: new Float64Array(scene.capacity * BOX), mode };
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

function editTrial(engine: Engine, scene: Scene, { before, edit, after, addsSpare }: Edit, mode: ModeName): Trial {
  const output: Output = { results: new Float64Array(scene.capacity * BOX), mode };
  const tree = engine.builder(scene)(output);
  const compared = addsSpare ? [...scene.nodes, ...subtree(scene.spare)] : scene.nodes;
  let round = 0;

  function step(edits: Edit["before"]): void {
    if (edits) tree.update(() => edits(tree, round));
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
      const earlier = resultsOf(scene.nodes, output);
      step(edit);
      const later = resultsOf(compared, output);
      if (later.every((value, index) => value === earlier[index])) throw new Error("The edit changed nothing.");
      step(after);
      round++;
      return later;
    },
    close: () => tree.dispose(),
  };
}
