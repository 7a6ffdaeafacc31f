/** The name of the screen-sized parent that a root with no canvas is given. */
export const STAND_IN_SCREEN = "(screen)";
