import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repository, runCli, scratchFiles } from "../support/cli.js";
import { box, v } from "../support/examples.js";

const file = scratchFiles();
const HUD = "examples/scenes/hud.json";
const SCENE = {
  version: 1,
  root: { name: "Écran", children: [{ name: "左", active: false, sizeDelta: v(100 / 3, 20), children: [{}] }] },
};

const nodesOf = (...args) => JSON.parse(runCli("layout", "--json", ...args).stdout).nodes;

test("prints an indented table, rounded to two decimals", () => {
  expect(runCli("layout", file("scene.json", SCENE))).toEqual({
    status: 0,
    stderr: "",
    stdout: [
      "     x       y   width  height  node",
      "     0       0     100     100  Écran",
      " 33.33      40   33.33      20    左 (inactive)",
      "     0       0     100     100      (unnamed)\n",
    ].join("\n"),
  });
});

test("--json lists every node in pre-order, and --size sets the size of a root with no scaler", () => {
  const nodes = nodesOf(file("scene.json", SCENE), "--size", "400x200");
  const corners = [v(-200, -100), v(-200, 100), v(200, 100), v(200, -100)];
  expect(nodes[0]).toEqual({ path: "Écran", active: true, ...box(0, 0, 400, 200), size: v(400, 200), corners });
  expect(nodes.slice(1)).toMatchObject([
    { path: "Écran/左", active: false },
    { path: "Écran/左/[0]", active: false },
  ]);
});

test("--size sets a scaler's screen", () => {
  const menu = nodesOf(HUD, "--size=800x600").find(({ path }) => path === "Canvas/Top bar/Menu");
  expect(menu).toMatchObject(box(744, 8, 48, 48));
});

test("a byte order mark and CRLF make no difference", () => {
  const saved = `\uFEFF${JSON.stringify(SCENE, null, 2).replaceAll("\n", "\r\n")}`;
  expect(nodesOf(file("saved on windows.json", saved))).toEqual(nodesOf(file("scene.json", SCENE)));
});

test("a line break in a name stays on its line", () => {
  const { stdout } = runCli("layout", file("name.json", { version: 1, root: { name: "a\nb" } }));
  expect(stdout).toMatch(/a\\u000ab\n$/);
});

describe("an error is one line on stderr, with exit code 2", () => {
  test.each([
    [/missing\.json.*no such file/, ["layout", file("missing.json")]],
    [/cut\.json: not valid JSON/, ["layout", file("cut.json", '{ "version": 1,\n')]],
    [/typo\.json: \$\.root\.pivto/, ["layout", file("typo.json", { version: 1, root: { pivto: 1 } })]],
    [/expected one FILE/, ["layout"]],
    [/--size must be WIDTHxHEIGHT/, ["layout", HUD, "--size", "800"]],
    [/--jsno/, ["layout", HUD, "--jsno"]],
    [/unknown command "lay".*layout/, ["lay"]],
  ])("%s", (message, args) => {
    const { status, stdout, stderr } = runCli(...args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^rect-signals: .*\n$/);
    expect(stderr).toMatch(message);
  });
});

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
  expect(runCli("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test("help goes to stdout when it is asked for, and otherwise to stderr", () => {
  const help = runCli("--help");
  expect(help).toMatchObject({ status: 0, stdout: expect.stringMatching(/layout FILE.*bench FILE/s) });
  expect(runCli()).toEqual({ status: 2, stdout: "", stderr: help.stdout });
  expect(runCli("layout", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--size WxH") });
});
