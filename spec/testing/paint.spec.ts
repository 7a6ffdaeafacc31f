import { createCanvas } from "@napi-rs/canvas";
import { JSDOM } from "jsdom";
import { DrawOrder, Image, monospace, RectMask, Text } from "rect-signals";
import { paintSvg, renderSvg, SvgAssets } from "rect-signals/testing";
import { expect, test } from "vitest";
import { at, screenOf, v } from "./nodes.js";

const { DOMParser } = new JSDOM().window;
const parse = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
const valuesOf = (root, selector, ...names) =>
  [...root.querySelectorAll(selector)].map((each) => names.map((name) => each.getAttribute(name)).join(" "));

const rgb = (r, g, b, a = 1) => ({ r, g, b, a });
const sprite = { url: createCanvas(32, 16).toDataURL(), textureSize: v(32, 16) };
/** Looks by name. Any other node draws nothing. */
const looks = (byName) => (node) => byName[node.name.value] ?? {};
const paint = (children, byName) => parse(paintSvg(screenOf(children, v(200, 100)), looks(byName)));
const label = (name, text) =>
  at(name, 0, 0, 60, 60, { components: [new Text({ text, measurer: monospace({ charWidth: 10, lineHeight: 20 }) })] });

test("paints colours where the nodes are, turned and faded as they are", () => {
  const children = [at("Fade", 0, 0, 9, 9, { children: [at("A", 0, 0, 40, 20, { rotation: 90 })] })];
  const picture = paint(children, { Fade: { opacity: 0.5 }, A: { image: { color: rgb(1, 0.5, 0, 0.5) } } });
  expect(valuesOf(picture, "[transform]", "transform")).toEqual(["matrix(0 -1 1 0 90 70)"]);
  expect(valuesOf(picture, "[opacity] > rect", "width", "height", "fill")).toEqual(["40 20 #ff8000"]);
  expect(valuesOf(picture, "[opacity]", "opacity")).toEqual(["0.25"]);
});

test("paints each line of a string, aligned, and at its measured width", () => {
  const picture = paint([label("A", "New game")], { A: { text: { align: v(1, 0.5) } } });
  expect([...picture.querySelectorAll("text")].map((each) => each.textContent)).toEqual(["New", "game"]);
  expect(valuesOf(picture, "text", "x", "y", "textLength")).toEqual(["30 25.6 30", "20 45.6 40"]);
});

const sliced = (width, more = {}, imageType = "sliced") => {
  const image = new Image({ imageType, spriteSize: v(16), border: { left: 4, right: 4, top: 2, bottom: 6 } });
  const region = { x: 16, y: 0, width: 16, height: 16 };
  return paint([at("A", 0, 0, width, 40, { components: [image] })], {
    A: { image: { sprite: { ...sprite, region }, ...more } },
  });
};

test("a sliced sprite keeps its corners and stretches the rest", () => {
  const cells = valuesOf(sliced(100), "svg", "x", "y", "width", "height", "viewBox");
  expect(cells).toHaveLength(9);
  expect([cells[0], cells[4], cells[8]]).toEqual(["0 0 4 2 16 0 4 2", "4 2 92 32 20 2 8 8", "96 34 4 6 28 10 4 6"]);
  expect(sliced(100, { fillCenter: false }).querySelectorAll("svg")).toHaveLength(8);
  expect(valuesOf(sliced(6), "svg", "width").slice(0, 2)).toEqual(["3", "3"]);
});

test("a tiled sprite repeats its middle, a tint multiplies, and a fill cuts", () => {
  expect(valuesOf(sliced(100, {}, "tiled"), "pattern", "width", "height")).toContain("8 8");
  expect(valuesOf(sliced(100, { color: rgb(1, 0.5, 0) }), "feColorMatrix", "values")[0]).toMatch(/^1.000 .* 0.500 /);
  const filled = sliced(100, { fill: { amount: 0.25, from: "right" } }, "filled");
  expect(valuesOf(filled, "clipPath path", "d")).toEqual(["M75 0L100 0L100 40L75 40Z"]);
});

test("follows the draw order, and clips all but what is lifted", () => {
  const ordered = (name, options) => at(name, 0, 0, 90, 90, { components: [new DrawOrder(options)] });
  const children = [ordered("Blue", { lifted: true }), ordered("Green", { order: 1 }), ordered("Red", {})];
  const picture = paint([at("Mask", 0, 0, 20, 20, { components: [new RectMask()], children })], {
    Red: { image: { color: rgb(1, 0, 0) } },
    Green: { image: { color: rgb(0, 1, 0) } },
    Blue: { image: { color: rgb(0, 0, 1) } },
  });
  expect(valuesOf(picture, "rect", "fill")).toEqual(["#ff0000", "#00ff00", "#0000ff"]);
  expect(valuesOf(picture, "[clip-path] rect", "fill")).toEqual(["#ff0000", "#00ff00"]);
});

test("the wireframe gives names in place of strings and pictures", () => {
  const root = screenOf([label("Title", "Hello")]);
  const lookOf = looks({ Title: { text: {}, image: { sprite } } });
  expect(renderSvg(root)).toContain(">Hello<");
  expect(renderSvg(root, { lookOf })).toMatch(/<image.*>Hello</s);
  expect(renderSvg(root, { lookOf })).not.toMatch(/>Title<|anchors/);
  expect(renderSvg(root, { lookOf, wireframe: true })).toMatch(/^(?!.*(Hello|<image)).*>Title</s);
});

test("a texture is written once for a picture, or once for a page", () => {
  const root = screenOf([at("A", 0, 0, 9, 9), at("A", 20, 0, 12, 12)]);
  const [lookOf, assets] = [looks({ A: { image: { sprite } } }), new SvgAssets()];
  expect(renderSvg(root, { lookOf }).split(sprite.url)).toHaveLength(2);
  const page = renderSvg(root, { lookOf, assets }) + renderSvg(root, { lookOf, assets }) + assets.toSvg();
  expect(page.split(sprite.url)).toHaveLength(2);
});

test("strings and font names stay text, and a picture links to nothing", () => {
  const markup = `</text><b>&"'`;
  const lines = [{ top: 0, baseline: 8, bottom: 10, runs: [{ text: markup, x: 0, width: 50 }] }];
  const picture = paint([at("A", 0, 0, 60, 60)], { A: { text: { lines, fontFamily: `Sans${markup}` } } });
  expect([picture.textContent, picture.querySelector("b")]).toEqual([markup, null]);
  const painting = (look) => () => paint([at("A", 0, 0, 60, 60)], { A: look });
  expect(painting({ image: { sprite: { ...sprite, url: "icon.png" } } })).toThrow("must be a base64 data: URL");
  expect(painting({ text: { lines, fontUrl: "data:font/ttf;base64,)}" } })).toThrow("must be a base64 data: URL");
});
