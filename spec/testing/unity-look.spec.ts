import { createCanvas } from "@napi-rs/canvas";
import { decode } from "fast-png";
import { unityLooks, unityLooksToDraw } from "rect-signals/testing";
import { expect, test } from "vitest";
import { at, screenOf } from "./nodes.js";

const color = { r: 1, g: 1, b: 1, a: 1 };

/** The look of an image whose sprite is in a file with these bytes, and what was said about it. */
async function drawn(bytes, sprite = { file: "a.img" }) {
  const [node, warnings] = [at("A", 0, 0, 9, 9), []];
  const facts = new Map([[node, { alpha: 1, graphic: { kind: "image", color, sprite } }]]);
  const lookOf = await unityLooksToDraw(
    facts,
    () => bytes,
    (message) => warnings.push(message),
  );
  return { sprite: lookOf(node).image.sprite, warnings };
}

/** A Photoshop file of one pixel, with no layers. */
function psdOf(...imageData) {
  const header = Buffer.from("38425053" + "0001" + "00".repeat(6) + "0004" + "00000001".repeat(2) + "00080003", "hex");
  const sections = Buffer.from("00000000".repeat(2) + "0000000c" + "00000002" + "0000" + "00000000" + "0000", "hex");
  return Buffer.concat([header, sections, Buffer.from(imageData)]);
}

test("opacity is relative to the parent's, and a stand-in draws nothing", () => {
  const root = screenOf([at("Panel", 0, 0, 9, 9, { children: [at("Button", 0, 0, 9, 9)] })]);
  const [panel, button] = [root.find("Panel"), root.find("Panel/Button")];
  const lookOf = unityLooks(
    new Map([
      [panel, { alpha: 0.5 }],
      [button, { alpha: 0.5, control: { type: "Button" } }],
    ]),
  );
  expect([root, panel, button].map(lookOf)).toEqual([
    {},
    { opacity: 0.5, control: false },
    { opacity: 1, control: true },
  ]);
});

test("a PNG is embedded as it is, and a built-in sprite has a stand-in", async () => {
  const canvas = createCanvas(8, 4);
  const { sprite } = await drawn(canvas.toBuffer("image/png"));
  expect(sprite).toMatchObject({ url: canvas.toDataURL(), textureSize: { x: 8, y: 4 } });
  expect(await drawn(undefined, { builtIn: "Knob" })).toEqual({ sprite: "circle", warnings: [] });
});

test.each([
  ["raw", [0, 0, 255, 204, 204, 51]],
  ["run-length", [0, 1, 0, 2, 0, 2, 0, 2, 0, 2, 0, 255, 0, 204, 0, 204, 0, 51]],
])("a %s PSD becomes a PNG, without the white that Photoshop blends in", async (_, imageData) => {
  const { sprite, warnings } = await drawn(psdOf(...imageData));
  expect(warnings).toEqual([]);
  expect([...decode(Buffer.from(sprite.url.split(",")[1], "base64")).data]).toEqual([255, 0, 0, 51]);
});

test.each([
  [undefined, "it is missing"],
  [Buffer.from("version https://git-lfs"), "it is not a PNG"],
  [psdOf().subarray(0, 20), "its PSD cannot be read"],
])("an image that cannot be drawn is named, and gets a stand-in (%#)", async (bytes, reason) => {
  expect(await drawn(bytes)).toEqual({
    sprite: "unknown",
    warnings: [expect.stringContaining(`a.img is drawn as a plain box: ${reason}`)],
  });
});
