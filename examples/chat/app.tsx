import type { ReactElement } from "react";
import { Canvas, HorizontalLayoutGroup, LayoutElement, Rect, SafeArea, VerticalLayoutGroup } from "rect-signals/react";
import { Composer } from "./composer.js";
import { Header } from "./header.js";
import { Sidebar } from "./sidebar.js";
import { root } from "./theme.js";
import { Timeline } from "./timeline.js";

export function App(): ReactElement {
  return (
    <Canvas node={root} snap className="canvas">
      <Rect>
        <SafeArea />
        <HorizontalLayoutGroup childForceExpandWidth={false} childAlignment="upperCenter" />
        <Sidebar />
        <Rect as="main">
          <LayoutElement preferredWidth={0} flexibleWidth={1} maxWidth={820} />
          <VerticalLayoutGroup childForceExpandHeight={false} />
          <Header />
          <Timeline />
          <Composer />
        </Rect>
      </Rect>
    </Canvas>
  );
}
