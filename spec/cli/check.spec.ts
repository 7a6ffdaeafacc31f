import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { toJSON } from "rect-signals";
import { devices } from "rect-signals/testing";
import { describe, expect, test } from "vitest";
import { repository, scratchFiles } from "../support/cli.js";
import { panels, v } from "../testing/nodes.js";
import { cli } from "./projects.js";

const file = scratchFiles();
const good = file("good.json", toJSON(panels(150)(v(1000))));
const tight = file("tight.json", toJSON(panels(190)(v(1000))));

describe("check", () => {
  test("exits with 0 when every device is clean", async () => {
    const stdout = `0 findings in 2 files on ${devices.length} screens.\n`;
    expect(await cli("check", good, "examples/scenes/hud.json")).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("gives each finding once, at its worst screen", async () => {
    const { status, stdout } = await cli("check", tight);
    expect(status).toBe(1);
    expect(stdout).toContain(
      'noOverlap: "Screen/Left" overlaps "Screen/Right" by 20 at 360x800 (Android phone), and on 1 other screen\n',
    );
  });

  test("takes sizes, rules and selectors", async () => {
    const { stdout } = await cli(
      "check",
      tight,
      "--size",
      "300x300",
      "900x900",
      "--size",
      "200x300",
      "--rules",
      "no-overlap,minTapSize=120",
      "--json",
    );
    expect(JSON.parse(stdout).files[0].findings).toMatchObject([
      { rule: "noOverlap", paths: ["Screen/Left", "Screen/Right"], amount: 100, screens: ["300x300", "200x300"] },
      { rule: "minTapSize", amount: 20 },
      { rule: "minTapSize", amount: 20 },
    ]);
    expect((await cli("check", tight, "--except", "Left")).status).toBe(0);
  });

  test("lets half a pixel pass, unless told not to", async () => {
    expect((await cli("check", tight, "--size", "379.6x300")).status).toBe(0);
    expect((await cli("check", tight, "--size", "379.6x300", "--tolerance", "0")).status).toBe(1);
  });

  test("a bad file exits with 2, and does not stop the others", async () => {
    const { status, stdout, stderr } = await cli("check", file("bad.json", "{"), file("absent.json"), tight);
    expect(status).toBe(2);
    expect(stderr).toMatch(/bad\.json: not valid JSON.*absent\.json/s);
    expect(stdout).toMatch(/overlaps.*2 files could not be read/s);
  });

  test.each([
    [[], "at least one FILE"],
    [[good, "--rules", "noOverlaps"], 'unknown rule "noOverlaps"'],
    [[good, "--only", "Lfet"], "matches no node"],
  ])("bad arguments %# exit with 2", async (args, words) => {
    expect(await cli("check", ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});

describe("render", () => {
  test("draws several sizes side by side, each with its own findings", async () => {
    const output = file("out.svg");
    expect((await cli("render", tight, "-o", output, "--size", "320x200", "--size", "640x200", "--check")).status).toBe(
      0,
    );
    const svg = readFileSync(output, "utf8");
    expect(svg).toMatch(/Screen 320x200.*Screen 640x200.*by 60 at 320x200/s);
    expect(svg.match(/class="findings"/g)).toHaveLength(1);
  });

  test("writes to standard output by default, and never over its input", async () => {
    expect((await cli("render", good, "--no-names")).stdout).toMatch(/^<svg xmlns/);
    expect(await cli("render", good, "-o", good)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("overwrite"),
    });
  });
});

test("the command imports neither fast-check nor vitest", async () => {
  const options = { bundle: true, write: false, metafile: true, packages: "external", platform: "node", format: "esm" };
  const { metafile } = await build({ ...options, absWorkingDir: repository, entryPoints: ["lib/cli/main.ts"] });
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect(imported).toContain("@preact/signals-core");
  expect(imported.filter((path) => /fast-check|vitest/.test(path))).toEqual([]);
});
