import { expect, test } from "vitest";
import { runCli, scratchFiles } from "../support/cli.js";

const file = scratchFiles();

function listScene(rows) {
  const row = { components: [{ type: "LayoutElement", preferredHeight: 10 }] };
  const components = [
    { type: "VerticalLayoutGroup", childForceExpandHeight: false },
    { type: "ContentSizeFitter", verticalFit: "preferredSize" },
  ];
  return { version: 1, root: { name: "List", components, children: Array(rows).fill(row) } };
}

function bench(scene) {
  const { status, stdout } = runCli("bench", file("scene.json", scene), "--json");
  expect(status).toBe(0);
  return JSON.parse(stdout, (key, value) => (key === "time" ? value > 0 : value)).scenes[0];
}

test("prints a row for the first layout, the resize and each costly edit", () => {
  const { status, stdout } = runCli("bench", "examples/scenes/hud.json");
  const lines = stdout.trimEnd().split("\n");
  expect(status).toBe(0);
  expect(lines[0]).toBe("Canvas: 10 nodes, with edits tried on every active node");
  expect(lines.slice(1, 4)).toEqual(
    [/ms +work .*operation$/, /first layout$/, /resize$/].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(lines.slice(4)).toContainEqual(expect.stringMatching(/\d {2}padding of Canvas\/Hotbar$/));
});

test("counts the same on every run, and ranks the edits that move the most rows first", () => {
  const report = bench(listScene(30));
  expect(report).toMatchObject({ path: "List", nodes: 31, triedNodes: 31 });
  expect(report.firstLayout).toMatchObject({ nodes: 31, placed: 60, time: true });
  expect(report.resize).toMatchObject({ resized: 31, signals: 31, time: true });
  expect(report.edits[0]).toMatchObject({ path: "List", field: "padding" });
  expect(report.edits.find(({ field }) => field === "preferredHeight")).toMatchObject({
    path: "List/[0]",
    signals: 31,
  });
  const work = report.edits.map((edit) => edit.work);
  expect(work).toEqual(work.toSorted((a, b) => b - a));
  expect(bench(listScene(30))).toEqual(report);
});

test("tries only some nodes of a large scene, and says so", () => {
  const { activeNodes, triedNodes, edits } = bench(listScene(3000));
  expect(activeNodes).toBe(3001);
  expect(triedNodes).toBeLessThan(1000);
  expect(edits.filter(({ field }) => field === "active").map(({ path }) => path)).toEqual(["List/[0]", "List/[1]"]);
});

test.each([{}, { active: false }, { sizeDelta: { x: 0, y: 0 } }])("finds no edit in the lone node %j", (root) => {
  expect(bench({ version: 1, root })).toMatchObject({ nodes: 1, edits: [] });
});

test("reports a bad scene on stderr", () => {
  const result = runCli("bench", file("bad.json", { version: 1, root: { pivto: 1 } }));
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("$.root.pivto") });
});
