/** @jsxImportSource preact */
import type { JSX } from "preact";
import { devices } from "rect-signals/testing";
import { pickScreen } from "../model/editor.js";
import { device } from "../model/screen.js";
import { fitScreen } from "../stage/camera.js";

export function ScreenPicker(): JSX.Element {
  const choose = (index: number): void => {
    pickScreen(devices[index]);
    fitScreen();
  };
  return (
    <select
      aria-label="Device"
      value={device.value?.name ?? "Custom size"}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {devices.map(({ name }) => (
        <option>{name}</option>
      ))}
      <option disabled>Custom size</option>
    </select>
  );
}
