/** @jsxImportSource preact */
import type { InputHTMLAttributes, JSX } from "preact";

interface TextInputProps extends Pick<InputHTMLAttributes, "disabled" | "placeholder" | "title" | "onBlur"> {
  label: string;
  value: string;
  isNumber?: boolean;
  /** Whether it takes the focus as it appears, and gives it up at Enter. */
  isBrief?: boolean;
  commit(text: string): void;
}

const selectText = (input: HTMLInputElement | null): void => input?.select();

/** Commits at Enter or on leaving. Until then, Escape or Ctrl+Z takes back what was typed. */
export function TextInput({ label, value, isNumber, isBrief, commit, ...rest }: TextInputProps): JSX.Element {
  return (
    <input
      {...rest}
      {...(isNumber ? ({ type: "number", step: "any" } as const) : ({ type: "text" } as const))}
      ref={isBrief ? selectText : undefined}
      aria-label={label}
      value={value}
      onChange={({ currentTarget: input }) => {
        const typed = input.value;
        // The next render shows what the field became, and a refused value causes none.
        input.value = value;
        if (typed !== value && !(isNumber && typed === "")) commit(typed);
      }}
      onKeyDown={(event) => {
        const { key, currentTarget: input } = event;
        const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && key.toLowerCase() === "z";
        if (key === "Escape" || (isUndo && input.value !== value)) {
          input.value = value;
          event.preventDefault();
        }
        if (key === "Escape" || (key === "Enter" && isBrief)) input.blur();
      }}
    />
  );
}
