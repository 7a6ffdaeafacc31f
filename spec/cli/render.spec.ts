import { existsSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { runCli, scratchFiles } from "../support/cli.js";
import { box, canvas, rect, script, stretched, unity, xy } from "../unity/files.js";

const file = scratchFiles();
const label = (text) => rect("Label", stretched, [script("Text", `m_Text: "${text}", m_FontData: {m_FontSize: 14}`)]);

describe("render", { timeout: 60_000 }, () => {
  const guid = "a".repeat(32);
  file("frame.png", createCanvas(16, 16).toBuffer("image/png"));
  file("frame.png.meta", `guid: ${guid}\nTextureImporter:\n  spriteBorder: {x: 4, y: 4, z: 4, w: 4}\n`);
  const frame = script("Image", `m_Type: 1, m_Sprite: {fileID: 21300000, guid: ${guid}}`);
  const red = script("Image", "m_Color: {r: 1, g: 0, b: 0, a: 1}");
  const popup = { ...rect("Popup", box(0, 200, 200, 40), [red], [label("Sure?")]), active: false };
  const button = rect("Button", box(0, 0, 200, 40), [frame], [label("Fish & <chips>")]);
  const menu = file("menu.prefab", unity({ ...rect("Menu", "", [canvas()], [button, popup]), active: false }));

  test("paints strings and sliced sprites, even under a root that is saved inactive", () => {
    const { stdout } = runCli("render", menu);
    expect(stdout).toContain(">Fish &amp; &lt;chips&gt;<");
    expect(stdout.match(/preserveAspectRatio/g)).toHaveLength(9);
    expect(stdout).not.toMatch(/Sure|#ff0000|>Label</);
  });

  test("shows a hidden panel, or the wireframe, on request", () => {
    expect(runCli("render", menu, "--show", "Popup").stdout).toMatch(/#ff0000.*>Sure\?</s);
    expect(runCli("render", menu, "--show", "Pop")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("matches no node"),
    });
    expect(runCli("render", menu, "--wireframe").stdout).toMatch(/^(?!.*(Fish|<image)).*>Label</s);
  });

  test("gives a row that was saved with no size a parent's, and marks nothing for the lack", () => {
    const field = rect("Field", `m_AnchorMin: ${xy(0)}, m_AnchorMax: ${xy(1)}, m_SizeDelta: ${xy(-10)}`, [red]);
    const { stdout } = runCli(
      "render",
      file("row.prefab", unity(rect("Row", box(0, 0, 0, 0), [], [field]))),
      "--check",
    );
    expect(stdout).toMatch(/^(?!.*findings).*Row 480x32/s);
  });

  test("refuses the name of a format that it does not write", () => {
    const { status, stderr } = runCli("render", menu, "-o", file("menu.PNG"));
    expect([status, existsSync(file("menu.PNG"))]).toEqual([2, false]);
    expect(stderr).toContain("render writes SVG, not .PNG");
  });
});
