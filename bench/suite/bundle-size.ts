import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { benchDirectory } from "./processes.js";

const names =
  "RectTransform, LayoutElement, ContentSizeFitter, HorizontalLayoutGroup, VerticalLayoutGroup, GridLayoutGroup";

/** The bytes, minified and gzipped, that these names add to an application that has signals already. */
export async function bundleSize(): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${names} } from "../dist/index.js";`, resolveDir: benchDirectory },
    external: ["@preact/signals-core"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length;
}
