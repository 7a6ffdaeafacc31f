import { expect, test } from "vitest";
import { useBrowser } from "./harness.js";

const open = useBrowser();

test("Preact follows a node's signals with no binding: as text, as a prop, and read in a render", async () => {
  const { page, run, frames } = await open("spec/browser/pages/preact.ts");
  await run(({ h, render, useComputed, signal, app, state, ...core }) => {
    state.height = signal(30);
    state.renders = [];
    const list = new core.RectTransform({
      components: [new core.VerticalLayoutGroup(), new core.ContentSizeFitter({ verticalFit: "preferredSize" })],
      children: [new core.RectTransform({ components: [new core.LayoutElement({ preferredHeight: state.height })] })],
    });
    function Direct() {
      state.renders.push("Direct");
      return h("p", { id: "direct", style: useComputed(() => `height: ${list.rect.value.height}px`) }, list.height);
    }
    function Reading() {
      state.renders.push("Reading");
      return h("p", { id: "reading" }, list.rect.value.height);
    }
    render([h(Direct), h(Reading)], app);
  });
  await run(({ state }) => void (state.height.value = 45));
  await frames();
  expect(await page.locator("p").allTextContents()).toEqual(["45", "45"]);
  expect((await page.locator("#direct").boundingBox()).height).toBe(45);
  expect(await run(({ state }) => state.renders)).toEqual(["Direct", "Reading", "Reading"]);
});
