import { signal } from "@preact/signals-core";
import { Activity, Component, createRef, memo, StrictMode, useEffect, useLayoutEffect } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import * as jsx from "rect-signals/react";
import { Canvas, ContentSizeFitter, DomContent, LayoutElement, Rect, VerticalLayoutGroup } from "rect-signals/react";
import { app, FILL, remember, state, TOP, v } from "./kit.js";

export { Activity, Suspense, use, useState } from "react";
export { createPortal } from "react-dom";
export { profile } from "rect-signals/profile";
export { hydrateRoot } from "react-dom/client";
export { renderToString } from "react-dom/server";
export { createElement as h, StrictMode } from "react";
export * from "./kit.js";
export { flushSync, jsx };

export const refs = { root: createRef(), list: createRef(), scroll: createRef(), rows: createRef() };
export const renders = [];

let reactRoot;
export function render(element) {
  reactRoot ??= createRoot(app, { onCaughtError() {} });
  flushSync(() => reactRoot.render(<StrictMode>{element}</StrictMode>));
}

export const Screen = ({ children }) => (
  <Canvas ref={refs.root} style={{ height: "100%" }}>
    {children}
  </Canvas>
);

export const Column = ({ children, spacing = 0, fit = true }) => (
  <Screen>
    <Rect name="List" ref={refs.list} {...TOP} sizeDelta={v(0, 77)}>
      <VerticalLayoutGroup spacing={spacing} childForceExpandHeight={false} />
      {fit && <ContentSizeFitter verticalFit="preferredSize" />}
      {children}
    </Rect>
  </Screen>
);

export const Row = memo(function Row({ id, height = 10 }) {
  renders.push(id);
  return (
    <Rect name={id} id={id}>
      <LayoutElement preferredHeight={height} />
    </Rect>
  );
});

/** Reorders its rows by itself, so that neither they nor their parent render. */
export const order = signal([]);
export const Rows = () => jsx.useSignalValue(order).map((id) => <Row key={id} id={id} />);

export function Height({ node }) {
  renders.push("Height");
  return <output>{jsx.useRect(node).height}</output>;
}

export function ReadsInEffects({ height }) {
  useLayoutEffect(() => {
    jsx.flushLayout();
    state.inLayoutEffect = refs.list.current?.height.value;
  });
  useEffect(() => void (state.inEffect = refs.list.current.height.value));
  return <Row id="a" height={height} />;
}

export const Hidable = ({ hidden }) => (
  <Column>
    <Activity mode={hidden ? "hidden" : "visible"}>
      <Row id="a" />
    </Activity>
    <Row id="b" />
  </Column>
);

export class Boundary extends Component {
  state = { error: null };
  static getDerivedStateFromError = (error) => ({ error });
  render = () => this.state.error?.code ?? this.props.children;
}

export const Remembered = ({ height, node }) => (
  <Screen>
    <jsx.ScrollView {...FILL} ref={(each) => void (each && remember(each))}>
      <jsx.VirtualList items={[1, 2]}>{() => <LayoutElement preferredHeight={height} />}</jsx.VirtualList>
    </jsx.ScrollView>
    <Rect node={node} rotation={height} elementRef={(each) => void (each && remember(each))}>
      <DomContent>Text</DomContent>
      <Height />
    </Rect>
  </Screen>
);

export const messages = (count, from = 0) =>
  Array.from({ length: count }, (_, i) => ({
    id: from + i,
    text: "word ".repeat(1 + (Math.abs(from + i) % 17)).trim(),
  }));

function message({ id, text }) {
  renders.push(id);
  return (
    <>
      <VerticalLayoutGroup childForceExpandWidth={false} childAlignment={id % 2 ? "upperRight" : "upperLeft"} />
      <Rect id={`m${id}`} className="bubble" style={{ background: "#cde" }}>
        <LayoutElement maxWidth={300} />
        <DomContent style={{ padding: 5 }}>{text}</DomContent>
      </Rect>
    </>
  );
}

export const Chat = ({ items, spacing = 4 }) => (
  <Screen>
    <jsx.ScrollView {...FILL} scroll={{ stickToEnd: true, ref: refs.scroll }}>
      <jsx.VirtualList ref={refs.rows} items={items} itemKey={({ id }) => id} spacing={spacing}>
        {message}
      </jsx.VirtualList>
    </jsx.ScrollView>
  </Screen>
);

export const boxOf = (id) => document.getElementById(id).getBoundingClientRect().toJSON();
export const names = () => refs.list.current.children.value.map((child) => child.name.value);
