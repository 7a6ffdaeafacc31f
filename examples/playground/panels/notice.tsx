/** @jsxImportSource preact */
import type { JSX } from "preact";
import { IconButton } from "../controls/icon.js";
import { notice } from "../model/notice.js";

export function Notice(): JSX.Element | null {
  if (notice.value === null) return null;
  const { kind, title, lines } = notice.value;
  return (
    <section class={`notice ${kind}`} role="alert">
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = null)} />
      </header>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </section>
  );
}
