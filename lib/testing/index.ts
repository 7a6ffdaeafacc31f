export { devices } from "./devices.js";
export type { Device } from "./devices.js";
