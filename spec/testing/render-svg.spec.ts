import fc from "fast-check";
import { ContentSizeFitter, fromJSON, LayoutElement, toJSON } from "rect-signals";
import { anyScene, defaultRules, findViolations, minTapSize, renderSvg, withinSafeArea } from "rect-signals/testing";
import { expect, test } from "vitest";
import { at, panels, screenOf, v } from "./nodes.js";

const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const outlineOf = (svg, path) => new RegExp(`d="([^"]*)"[^>]*><title>${path} `).exec(svg)?.[1];

test("draws each node where it is, y down, with its name", () => {
  const svg = renderSvg(panels(100)(v(400, 300)));
  expect(outlineOf(svg, "Screen")).toBe("M10 310L10 10L410 10L410 310Z");
  expect(outlineOf(svg, "Screen/Right")).toBe("M310 110L310 10L410 10L410 110Z");
  expect(texts(svg)).toEqual(expect.arrayContaining(["Screen 400x300", "Left", "Right"]));
});

test("a large screen is scaled to fit, unless a scale is given", () => {
  const root = screenOf([], v(2560, 1000));
  expect(outlineOf(renderSvg(root), "Screen")).toContain("L1290 510");
  expect(outlineOf(renderSvg(root, { scale: 1 }), "Screen")).toContain("L2570 1010");
});

test("shades just the part where two offenders overlap", () => {
  const root = panels(180)(v(320));
  const svg = renderSvg(root, { findings: findViolations(root) });
  expect(svg).toMatch(
    /class="findings"[^>]*><path d="M150 110L150 10L190 10L190 110Z"|class="findings"[^>]*><path d="M150 10L190 10L190 110L150 110Z"/,
  );
  expect(texts(svg).join()).toContain("noOverlap:");
});

test("shows driven fields, and each layer can be turned off", () => {
  const components = [new LayoutElement({ minWidth: 90 }), new ContentSizeFitter({ horizontalFit: "minSize" })];
  const root = screenOf([at("Fitted", 0, 0, 0, 50, { components })]);
  expect(renderSvg(root)).toContain("Screen/Fitted 90x50, driven: sizeDelta.x");
  const bare = renderSvg(root, { names: false, anchors: false, pivots: false, driven: false });
  expect(texts(bare)).toEqual(["Screen 800x600"]);
  expect(bare.match(/<(path|circle)/g)).toHaveLength(2);
});

test("inactive nodes are drawn only on request", () => {
  const root = screenOf([at("Hidden", 0, 0, 99, 99, { active: false })]);
  expect(renderSvg(root)).not.toContain("Hidden");
  expect(renderSvg(root, { inactive: true })).toContain("Hidden");
});

test("names stay text, and what XML cannot hold is replaced", () => {
  const name = '</text><b a="1">&amp;\0\x1b\ud800\uffff 商店 🎒';
  const root = screenOf([at(name, 0, 0, 900, 99)], v(800), { name });
  const svg = renderSvg(root, { findings: findViolations(root) });
  expect(texts(svg)).toContain("&lt;/text&gt;&lt;b a=&quot;1&quot;&gt;&amp;amp;\ufffd\ufffd\ufffd\ufffd 商店 🎒");
  expect(svg).not.toContain("<b ");
  expect(svg.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}\uffff]/u);
});

test.each([
  ["no size", () => screenOf([], v(0))],
  ["no scale", () => screenOf([at("A", 0, 0, 9, 9)], v(99), { localScale: v(0) })],
  ["a node far away", () => screenOf([at("A", 1e12, 0, 9, 9), at("B", 0, 0, 1e12, 1e12)])],
])("a tree with %s gives a picture of a sane size", (_name, build) => {
  const svg = renderSvg(build());
  expect(svg).not.toMatch(/NaN|Infinity/);
  expect(Number(/width="(\d+)"/.exec(svg)[1])).toBeLessThan(1400);
});

test("any scene can be checked and drawn with finite numbers, and is left as it was", () => {
  const insets = { top: 20, left: 10 };
  const law = fc.property(anyScene(), (scene) => {
    const root = fromJSON(scene);
    const before = toJSON(root);
    const findings = findViolations(root, [...defaultRules(), withinSafeArea(), minTapSize()], { insets });
    expect(findings.filter(({ amount = 1 }) => !(amount > 0 && amount < Infinity))).toEqual([]);
    expect(renderSvg(root, { findings, insets, inactive: true })).not.toMatch(/NaN|Infinity/);
    expect(toJSON(root)).toEqual(before);
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});
