export { h, render } from "preact";
export { useComputed } from "@preact/signals";
export * from "./kit.js";
