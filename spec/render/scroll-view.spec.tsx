// @vitest-environment jsdom
import { act, Activity, createRef } from "react";
import { createRoot } from "react-dom/client";
import { Box, Canvas, Column, Row, ScrollView, VirtualList } from "rect-signals/react";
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
  const ref = createRef();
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

const items = Array.from({ length: 1000 }, (_, index) => index);

/** Renders a list of rows 20 long, in a view of 400 by 300. */
async function showList(ref, { axis = "vertical", mode = "visible", ...props } = {}) {
  const length = axis === "vertical" ? { rowHeight: 20 } : { columnWidth: 20 };
  const page = (
    <Canvas>
      <Activity mode={mode}>
        <ScrollView axis={axis} width={400} height={300} {...props}>
          <VirtualList ref={ref} axis={axis} items={items} {...length}>
            {() => null}
          </VirtualList>
        </ScrollView>
      </Activity>
    </Canvas>
  );
  await act(async () => root.render(page));
}

test.each([false, true])("a list keeps its place while React hides it, with stickToEnd %s", async (stickToEnd) => {
  const ref = createRef();
  const scroll = { stickToEnd };
  await showList(ref, { scroll });
  await act(async () => ref.current.scrollToIndex(700, { align: "start" }));
  await showList(ref, { scroll, mode: "hidden" });
  await showList(ref, { scroll });
  expect(ref.current.visibleRange.value).toEqual({ start: 700, end: 715 });
});

test("a view that changes its axis keeps nothing of the old one but the first row", async () => {
  const [ref, view] = [createRef(), createRef()];
  await showList(ref, { ref: view });
  await act(async () => ref.current.scrollToIndex(700, { align: "start" }));
  for (const [axis, width, height] of [
    ["horizontal", 20, 300],
    ["vertical", 400, 20],
  ]) {
    await showList(ref, { axis, ref: view });
    const { item, node } = ref.current.rows.value[0];
    expect([item.value, node.screenRect.value]).toEqual([700, { ...view.current.screenRect.value, width, height }]);
  }
});

test("a view keeps its offset while React hides it", async () => {
  const ref = createRef();
  const page = (mode) => (
    <Canvas>
      <Activity mode={mode}>
        <ScrollView scroll={{ ref }} content={{ sizeDelta: { x: 0, y: 1000 } }} />
      </Activity>
    </Canvas>
  );
  await act(async () => root.render(page("visible")));
  ref.current.scrollTo({ y: 400 });
  for (const mode of ["hidden", "visible"]) await act(async () => root.render(page(mode)));
  expect(ref.current.scrollOffset.value.y).toBe(400);
});
