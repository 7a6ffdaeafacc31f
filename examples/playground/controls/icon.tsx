/** @jsxImportSource preact */
import type { JSX } from "preact";

const PATHS = {
  add: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M6 6h7v7H6zM3 10V3h7",
  trash: "M3 4.5h10M6 4V2.5h4V4M4.5 5l.5 8.5h6l.5-8.5",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  chevron: "M6 4l4 4-4 4",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  fit: "M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3",
  target: "M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5M8 3.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9",
  code: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  link: "M6.5 9.5l3-3M7 4.5l1-1a3.2 3.2 0 014.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 013.5 8l1-1",
  flash: "M9 2L4 9h4l-1 5 5-7H8z",
  lock: "M4 7.5h8V13H4zM5.5 7V5.5a2.5 2.5 0 015 0V7",
  shut: "M1.5 7Q8 14 14.5 7M4 9.5L2.5 11.5M8 10.5V13M12 9.5l1.5 2",
  eye: "M1.5 8Q8 0 14.5 8Q8 16 1.5 8zM8 6.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3",
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, pressed, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      class={`icon-button ${icon}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
