// Screens from the real Unity files in RECT_SIGNALS_REFERENCE_DATA. They use Unity's text, fitters and scroll views,
// which the peers' scenes cannot express, so they are timed alone.
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Scene, fromJSON, listNodes, setScreenSize } from "rect-signals";
import { openUnityProject } from "rect-signals/unity";
import { follow } from "../scenes/follow.js";
import type { Feature } from "../suite/feature.js";

const LEAST_NODES = 50;

/** The largest file of each repository, where that is large enough to be a screen. */
function screenFiles(folder: string): string[] {
  const files = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")) as {
    path: string;
    rectTransforms: number;
  }[];
  const rising = files
    .filter((file) => file.rectTransforms >= LEAST_NODES)
    .sort((a, b) => a.rectTransforms - b.rectTransforms);
  return [...new Map(rising.map(({ path }) => [path.split("/")[0], join(folder, path)])).values()];
}

const sizeOf = (scene: Scene): number => listNodes(fromJSON(scene)).length;

async function rowsOf(file: string): Promise<Feature> {
  const folder = dirname(file);
  const project = openUnityProject({ paths: readdirSync(folder), read: (path) => readFileSync(join(folder, path)) });
  const { scenes } = await project.import(readFileSync(file, "utf8"), { file: basename(file) });
  const scene = scenes.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0]!;
  const name = `${basename(file)}, ${sizeOf(scene)} nodes`;
  return {
    [`load and follow ${name}`]: () => {
      let stop: () => void;
      return { run: () => void (stop = follow(fromJSON(scene))), after: () => stop() };
    },
    [`resize ${name}`]: () => {
      const root = fromJSON(scene);
      follow(root);
      let round = 0;
      return { run: () => setScreenSize(root, { x: 1280 + 40 * (++round % 11), y: 1080 }) };
    },
  };
}

const data = process.env.RECT_SIGNALS_REFERENCE_DATA;
const features = await Promise.all((data ? screenFiles(join(data, "unity-files")) : []).map(rowsOf));

export default Object.assign({}, ...features) as Feature;
