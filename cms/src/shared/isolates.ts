/** For a name or title inside a sentence: it keeps its own direction, as in `<bdi>`. */
export const isolated = (text = ''): string => `\u2068${text}\u2069`;

/** For a reference or a span of years, which has no letters to give it a direction. */
export const leftToRight = (text: string): string => `\u2066${text}\u2069`;
