// @vitest-environment jsdom
import { act, createRef } from "react";
import { createRoot } from "react-dom/client";
import { Box, Canvas, Column, Row, ScrollView } from "rect-signals/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

let root;
beforeEach(() => {
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  root = createRoot(document.body.appendChild(document.createElement("div")));
});
afterEach(async () => {
  await act(async () => root.unmount());
  vi.unstubAllGlobals();
});

/** The size of a view that comes after a 50 by 50 box, in a parent of 400 by 300. */
async function sizeIn(Parent, props, contentHeight = 1000) {
  const ref = createRef<any>();
  const page = (
    <Canvas>
      <Parent width={400} height={300}>
        <Box width={50} height={50} />
        <ScrollView ref={ref} content={{ sizeDelta: { x: 0, y: contentHeight } }} {...props} />
      </Parent>
    </Canvas>
  );
  await act(async () => root.render(page));
  return [ref.current.width.value, ref.current.height.value];
}

test("a ScrollView takes a box's sizes, and fills its row or column across", async () => {
  expect(await sizeIn(Column, { grow: 1 })).toEqual([400, 250]);
  expect(await sizeIn(Column, { height: 120 })).toEqual([400, 120]);
  expect(await sizeIn(Row, { width: 90 })).toEqual([90, 300]);
  expect(await sizeIn(Row, { anchor: { horizontal: "stretch", vertical: "top" }, height: 70 })).toEqual([400, 70]);
});

test("a ScrollView hugs its content in a box, which may squeeze it", async () => {
  expect(await sizeIn(Box, { maxHeight: 200 }, 80)).toEqual([400, 80]);
  expect(await sizeIn(Box, { maxHeight: 200, width: 90 })).toEqual([90, 200]);
  expect(await sizeIn(Box, { maxHeight: 900 })).toEqual([400, 250]);
  const anchor = { horizontal: "stretch", vertical: "top" };
  expect(await sizeIn(Box, { maxHeight: 200, anchor }, 80)).toEqual([400, 80]);
});
