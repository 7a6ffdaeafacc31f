/** @jsxImportSource preact */
import type { JSX } from "preact";
import { IconButton } from "../controls/icon.js";
import { notice, type Line } from "../model/notice.js";

const item = ({ text, follow }: Line): JSX.Element => (
  <li>{follow ? <button onClick={follow}>{text}</button> : text}</li>
);

export function Notice(): JSX.Element | null {
  if (notice.value === null) return null;
  const { kind, title, lines } = notice.value;
  const groups = [...Map.groupBy(lines(), ({ group }) => group)];
  return (
    <section class={`notice ${kind}`} role={kind === "info" ? "status" : "alert"} aria-label="Notice">
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = null)} />
      </header>
      <ul>
        {groups.map(([name, members]) =>
          name === undefined || members.length === 1 ? (
            members.map(item)
          ) : (
            <li key={name}>
              <details>
                <summary>
                  <b>{members.length} ×</b> {name}
                </summary>
                <ul>{members.map(item)}</ul>
              </details>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}
