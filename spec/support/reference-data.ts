/** The folder of third-party test data that the repository does not carry. Tests that need it skip when it is unset. */
export const referenceData = process.env.RECT_SIGNALS_REFERENCE_DATA;
