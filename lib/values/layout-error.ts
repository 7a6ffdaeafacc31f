export interface LayoutErrorDetails {
  /** Where it happened: a node's path, or a JSON path in a scene. */
  readonly path?: string;
  /** The field or option at fault. */
  readonly field?: string;
  readonly cause?: unknown;
}

/** Bad input, refused before anything changed. Match on `code`; messages may be reworded. */
export class LayoutError extends Error {
  override readonly name: string = "LayoutError";
  readonly code: string;
  readonly path: string | undefined;
  readonly field: string | undefined;

  constructor(code: string, message: string, details: LayoutErrorDetails = {}) {
    super(message, details);
    this.code = code;
    this.path = details.path;
    this.field = details.field;
  }
}
