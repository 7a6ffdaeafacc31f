import { signal } from "@preact/signals-core";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";

vi.mock("pixi.js", () => {
  throw new Error("Pixi does not load on Node 20.");
});

test.each(["dom", "react", "pixi"])("rect-signals/%s loads with no page, and adds no global", async (name) => {
  const globals = Object.keys(globalThis);
  expect(typeof document).toBe("undefined");
  expect(Object.keys(await import(`../../lib/${name}/index.ts`))).not.toEqual([]);
  expect(Object.keys(globalThis)).toEqual(globals);
});

test("a server renders rects as plain elements, measures no text, and subscribes to nothing", async () => {
  const { Canvas, DomContent, LayoutElement, Rect, SafeArea, Text, useRect } = await import("rect-signals/react");
  const [watched, prepare] = [vi.fn(), vi.fn()];
  const size = signal({ x: 30, y: 40 }, { watched });
  const Width = () => useRect().width;
  const html = renderToString(
    <Canvas id="app">
      <SafeArea />
      <Rect as="section" sizeDelta={size} className="card">
        <LayoutElement minHeight={signal(5, { watched })} />
        <DomContent as="p">
          <Width />
        </DomContent>
        <Text text="a < b" measurer={{ prepare }} />
      </Rect>
    </Canvas>,
  );
  expect(html).toBe(
    '<div id="app"><div><section class="card"><p>30</p><div style="white-space:pre-wrap">a &lt; b</div></section></div></div>',
  );
  expect([watched.mock.calls, prepare.mock.calls]).toEqual([[], []]);
});

test("useRect names the fault when it is given a ref", async () => {
  const { useRect } = await import("rect-signals/react");
  const Width = () => useRect({ current: null }).width;
  expect(() => renderToString(<Width />)).toThrow("useRect needs a RectTransform");
});
