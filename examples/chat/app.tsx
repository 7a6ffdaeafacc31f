import type { ReactElement } from "react";
import { Canvas, Column, Row, SafeArea } from "rect-signals/react";
import { Composer } from "./composer.js";
import { Header } from "./header.js";
import { Sidebar } from "./sidebar.js";
import { root } from "./theme.js";
import { Timeline } from "./timeline.js";

export function App(): ReactElement {
  return (
    <Canvas node={root} snap className="canvas">
      <Row anchor={{ horizontal: "stretch", vertical: "stretch" }} justify="center" align="stretch">
        <SafeArea />
        <Sidebar />
        <Column as="main" width={0} grow={1} maxWidth={820} align="stretch">
          <Header />
          <Timeline />
          <Composer />
        </Column>
      </Row>
    </Canvas>
  );
}
