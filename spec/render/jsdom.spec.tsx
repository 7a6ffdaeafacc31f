// @vitest-environment jsdom
import { signal } from "@preact/signals-core";
import { act, StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { monospace } from "rect-signals";
import { profile } from "rect-signals/profile";
import * as R from "rect-signals/react";
import { expect, test, vi } from "vitest";

test("every element mounts and unmounts in jsdom", async () => {
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  const errors = vi.spyOn(console, "error");
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  const page = (
    <R.Canvas snap>
      <R.SafeArea />
      <R.LayoutTransition />
      <R.Rect as="button" sizeDelta={{ x: 70, y: 30 }}>
        <R.DrawOrder lifted />
        <R.DomContent>Play</R.DomContent>
      </R.Rect>
      <R.Rect active={false}>
        <R.Text text="Hidden" measurer={monospace()} />
      </R.Rect>
      <R.ScrollView>
        <R.VirtualList items={["One", "Two"]}>{(item) => <R.DomContent>{item}</R.DomContent>}</R.VirtualList>
      </R.ScrollView>
    </R.Canvas>
  );
  await act(async () => root.render(<StrictMode>{page}</StrictMode>));
  expect([container.textContent, container.querySelector("button").style.width]).toEqual(["PlayHiddenOneTwo", "70px"]);
  await act(async () => root.unmount());
  expect([container.innerHTML, errors.mock.calls]).toEqual(["", []]);
  vi.unstubAllGlobals();
});

test("profile counts a render and a change of state", () => {
  let setHeight;
  function List() {
    const [height, set] = useState(10);
    setHeight = set;
    return (
      <R.Canvas>
        <R.VerticalLayoutGroup />
        <R.Rect>
          <R.LayoutElement preferredHeight={height} />
        </R.Rect>
      </R.Canvas>
    );
  }
  const root = createRoot(document.createElement("div"));
  expect(profile(() => root.render(<List />)).nodes).toBeGreaterThan(1);
  expect(profile(() => setHeight(20))).toMatchObject({ writes: 1, nodes: 2 });
  expect(profile(() => setHeight(20)).nodes).toBe(0);
  root.unmount();
});

test("a control's name is in its form's data, and a div has none", async () => {
  const form = document.createElement("form");
  const name = signal("nick");
  const root = createRoot(form);
  root.render(
    <R.Canvas>
      <R.Rect name="Panel">
        <R.Rect as="input" name="email" defaultValue="a" />
        <R.Rect as="textarea" name={name} defaultValue="b" />
      </R.Rect>
    </R.Canvas>,
  );
  await expect.poll(() => form.querySelector("textarea")?.style.width).toBe("100px");
  name.value = "alias";
  expect([...new FormData(form)].join()).toBe("email,a,alias,b");
  expect(form.querySelector("div[name]")).toBeNull();
  root.unmount();
});
