// @vitest-environment jsdom
import { act, createRef } from "react";
import { createRoot } from "react-dom/client";
import { anchorPreset } from "rect-signals";
import { Box, Canvas, Column, Label, Rect, Row, SafeArea } from "rect-signals/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const ref = createRef();
let root;
beforeEach(() => {
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  root = createRoot(document.body.appendChild(document.createElement("div")));
});
afterEach(async () => {
  await act(async () => root.unmount());
  vi.unstubAllGlobals();
});

/** The rectangles of the children of the node that has `ref`. */
async function rectsIn(page) {
  await act(async () => root.render(<Canvas>{page}</Canvas>));
  return ref.current.children.value.map((child) => Object.values(child.layoutRect.value));
}

test("a plain Rect in a shorthand keeps its size or its anchors, and follows them", async () => {
  const Icon = ({ x }) => <Rect sizeDelta={{ x, y: 10 }} />;
  const page = (x) => (
    <Row ref={ref} padding={2}>
      <Rect {...anchorPreset({ horizontal: "stretch", vertical: "stretch" })} />
      <Icon x={x} />
    </Row>
  );
  for (const x of [30, 50]) {
    expect(await rectsIn(page(x))).toEqual([
      [0, 0, x + 4, 14],
      [2, 2, x, 10],
    ]);
  }
});

test("a shorthand can be an element that takes no children", async () => {
  const page = (
    <Row ref={ref} width={200}>
      <Box as="img" width={20} height={20} />
      <Box as="input" type="range" grow={1} />
      <Label text="Play" />
    </Row>
  );
  expect(await rectsIn(page)).toEqual([
    [0, 0, 20, 20],
    [20, 0, 148, 20],
    [168, 0, 32, 16],
  ]);
});

test("a SafeArea among a shorthand's children has its way", async () => {
  const page = (
    <Rect ref={ref}>
      <Column>
        <SafeArea insets={{ top: 25 }} />
        <Box width={5} height={5} />
      </Column>
    </Rect>
  );
  expect(await rectsIn(page)).toEqual([[0, 25, 100, 75]]);
});
