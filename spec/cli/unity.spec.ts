import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { repository, scratchFiles } from "../support/cli.js";
import { referenceData } from "../support/reference-data.js";
import {
  box,
  canvas,
  file as unityFile,
  fitter,
  instance,
  plain,
  rect,
  script,
  stretched,
  unity,
} from "../unity/files.js";
import { cli } from "./projects.js";

const file = scratchFiles();
const nodesOf = async (...args) => JSON.parse((await cli("layout", ...args, "--json")).stdout).nodes;

describe("Unity files", { timeout: 60_000 }, () => {
  const roots = file(
    "roots.unity",
    unity(
      rect("Canvas", "", [canvas()], [plain("Arm", "", [rect("Hand")])]),
      rect("Panel", stretched),
      rect("Sign", box(0, 0, 40, 30), [canvas(2)]),
      { ...rect("Menu", "", [canvas()], [rect("Page", stretched)]), active: false },
    ),
  );

  test("layout lists the RectTransforms alone, and --size reaches each root that a screen sizes", async () => {
    expect((await nodesOf(roots, "--size", "300x200")).map(({ path, width }) => `${path} ${width}`)).toEqual([
      "Canvas 300",
      "Canvas/Arm/Hand 100",
      "Panel 300",
      "Sign 40",
      "Menu 300",
      "Menu/Page 300",
    ]);
  });

  test("convert writes a scene, or an array of them, that layout reads to the same numbers", async () => {
    expect((await cli("convert", roots, "-o", file("roots.json"))).stderr).toContain("4 roots");
    expect((await nodesOf(file("roots.json"))).filter(({ path }) => path !== "Canvas/Arm")).toEqual(
      await nodesOf(roots),
    );
    expect(JSON.parse((await cli("convert", file("one.prefab", unity(rect("A"))))).stdout).version).toBe(1);
  });

  test("a file with no RectTransform gives an empty list and its warnings", async () => {
    expect(await cli("layout", file("empty.unity", unityFile(instance(1, "gone"))), "--json")).toEqual({
      status: 0,
      stdout: '{"nodes":[]}\n',
      stderr: expect.stringContaining("gone was not found"),
    });
  });

  for (const folder of ["Assets/Scenes", "Assets/UI", "ProjectSettings", "Library"]) {
    mkdirSync(file(`game/${folder}`), { recursive: true });
  }
  const icon = script("Image", "m_Sprite: {fileID: 21300000, guid: b2}");
  file("game/Assets/UI/Icon.prefab", unity(rect("Icon", "", [icon, fitter])));
  file("game/Assets/UI/Icon.prefab.meta", "fileFormatVersion: 2\r\nguid: a1\r\n");
  file("game/Assets/UI/icon.gif", Uint8Array.from([71, 73, 70, 56, 57, 97, 48, 0, 16, 0, 0, 0, 0]));
  file("game/Assets/UI/icon.gif.meta", "guid: b2\nTextureImporter: {spriteMode: 1}\n");
  file("game/Assets/Binary.prefab", Uint8Array.from([0, 0, 255, 254]));
  file("game/Assets/package.json", { version: "1.0.0" });
  file("game/Library/Cached.prefab", "not to be read");
  const scene = unityFile(instance(1, "a1"));

  test("prefabs and sprites are found in the enclosing project, or under --project", async () => {
    const found = [{ path: "Icon", width: 48, height: 16 }];
    expect(await nodesOf(file("game/Assets/Scenes/Main.unity", scene))).toMatchObject(found);
    mkdirSync(file("away"));
    expect(await nodesOf(file("away/Main.unity", scene), "--project", file("game"))).toMatchObject(found);
  });

  test("a nested prefab that cannot be read is absent, and is named", async () => {
    mkdirSync(file("lfs"));
    file("lfs/Big.prefab", "version https://git-lfs.github.com/spec/v1");
    file("lfs/Big.prefab.meta", "guid: a1");
    expect((await cli("layout", file("lfs/Main.unity", scene))).stderr).toMatch(/warning: .*Big.prefab is a Git LFS/);
  });

  test("check takes a folder, and goes on past a bad file", async () => {
    const { status, stdout, stderr } = await cli("check", file("game"), "--json");
    const { files } = JSON.parse(stdout);
    expect(files.filter(({ error }) => error)).toMatchObject([{ error: expect.stringMatching(/Binary.*Force Text/) }]);
    expect(files.at(-1).file).toContain("Icon.prefab");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/checking \d files/)]);
  });

  test("check sets aside only what an estimate decides, and lets a faded panel overlap", async () => {
    const label = script("Text", `m_Text: ${"x".repeat(50)}, m_FontData: {m_FontSize: 20}`);
    const badge = rect("Badge", `${box(0, 0, 10, 10)}`, [], [rect("Big", box(0, 0, 30, 10))]);
    const children = [
      rect("Label", box(0, 100, 0, 0), [label, fitter], [badge]),
      rect("Shown", box(0, -50, 80, 20)),
      rect("Faded", box(30, -50, 80, 20), [[225, "m_Alpha: 0"]]),
    ];
    const path = file("guess.prefab", unity(rect("Canvas", "", [canvas()], children)));
    const [{ findings, notChecked }] = JSON.parse(
      (await cli("check", path, "--size", "400x300", "--strict", "--json")).stdout,
    ).files;
    expect(findings.map(({ paths }) => paths)).toEqual([["Canvas/Label/Badge/Big"]]);
    expect(new Set(notChecked.flatMap(({ paths }) => paths))).toEqual(new Set(["Canvas/Label"]));
  });

  test("check leaves to its author an overlap that no screen changes, unless a rule is asked for", async () => {
    const drawn = [script("Image")];
    const pair = [rect("A", box(0, 0, 80, 20), drawn), rect("B", box(30, 0, 80, 20), drawn)];
    const card = rect("Card", box(0, 0, 200, 100), drawn, pair);
    const path = file("card.prefab", unity(rect("Canvas", "", [canvas()], [card])));
    expect(await cli("check", path)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("as designed? noOverlap"),
    });
    expect((await cli("check", path, "--rules", "noOverlap")).status).toBe(1);
    expect((await cli("render", path, "--check", "--size", "150x150")).stdout).toMatch(/^(?!.*noOverlap).*onScreen/s);
  });

  test("check names an unknown layout script even with no finding, until --script maps it", async () => {
    const path = file("custom.prefab", unity(rect("List", "", [script("mine", "m_ChildAlignment: 0")])));
    expect(await cli("check", path)).toMatchObject({ status: 0, stdout: expect.stringMatching(/not checked.*"List"/) });
    expect((await cli("check", path, "--script", "mine=VerticalLayoutGroup")).stdout).not.toContain("unknown-layout");
  });

  test("check does not hold a prefab with no canvas to a phone's screen, unless a size is given", async () => {
    const path = file("row.prefab", unity(rect("Row", box(0, 0, 1000, 80), [script("Image")])));
    expect(await cli("check", path)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/not checked.*no canvas/),
    });
    expect((await cli("check", path, "--size", "360x800")).status).toBe(1);
  });

  test("check does not pin one node's warning on another", async () => {
    const [a, b] = ["a", "b"].map((name) => rect(name, "", [script(name, "m_ChildAlignment: 0")]));
    const { stdout } = await cli("check", file("pair.prefab", unity(rect("Pair", "", [], [a, b]))));
    expect(stdout).toContain('"Pair/a", "Pair/b". At the first: Script a');
  });

  test("links that loop do not stop a folder's check", async () => {
    mkdirSync(file("loops"));
    file("loops/A.prefab", unity(rect("A")));
    for (const name of ["again", "again.json"]) symlinkSync(file("loops"), file(`loops/${name}`), "dir");
    expect(await cli("check", file("loops"))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("in 1 file"),
    });
  });

  test("render and bench take every kind of root", async () => {
    expect((await cli("render", roots, "--size", "300x200")).stdout).toMatch(
      /Canvas 300x200.*Panel 300x200.*Sign 40x30/s,
    );
    const { scenes } = JSON.parse((await cli("bench", roots, "--json")).stdout);
    expect(scenes.map(({ path, nodes }) => `${path} ${nodes}`)).toEqual(["Canvas 2", "Panel 1", "Sign 1", "Menu 2"]);
  });
});

test("the importer needs nothing of Node's, and the command loads it only on demand", async () => {
  const options = {
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    absWorkingDir: repository,
    outdir: "out",
  };
  await build({ ...options, entryPoints: ["lib/unity/index.ts"], platform: "browser" });
  const { metafile } = await build({
    ...options,
    entryPoints: ["lib/cli/main.ts"],
    packages: "external",
    platform: "node",
    splitting: true,
  });
  const eager = new Set([Object.keys(metafile.outputs).find((path) => path.endsWith("main.js"))]);
  for (const path of eager) {
    for (const each of metafile.outputs[path]?.imports ?? [])
      if (each.kind === "import-statement") eager.add(each.path);
  }
  expect(eager).toContain("@preact/signals-core");
  expect(eager).not.toContain("js-yaml");
});

test.skipIf(!referenceData)("layout lists every RectTransform of each real file", { timeout: 300_000 }, async () => {
  const base = join(referenceData, "unity-files");
  for (const { path, rectTransforms } of JSON.parse(readFileSync(join(base, "expected.json"), "utf8"))) {
    expect.soft(await nodesOf(join(base, path)), path).toHaveLength(rectTransforms);
  }
});
