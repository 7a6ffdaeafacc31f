import { build } from "esbuild";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

test("no file of lib imports itself by way of others, but for types", async () => {
  const entryPoints = readdirSync("lib", { recursive: true }).flatMap((file) =>
    file.endsWith(".ts") ? `lib/${file}` : [],
  );
  const options = { bundle: true, write: false, metafile: true, outdir: "unused", splitting: true, logLevel: "silent" };
  const { metafile } = await build({ ...options, entryPoints, packages: "external", format: "esm", platform: "node" });
  const [done, cycles] = [new Set(), []];
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (done.size === done.add(file).size) return;
    for (const { path, external } of metafile.inputs[file].imports) if (!external) visit(path, [...trail, file]);
  };
  for (const file of entryPoints) visit(file, []);
  expect(cycles).toEqual([]);
});
