export const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** 0 for no values. */
export const meanOf = (values: number[]): number => sumOf(values) / (values.length || 1);
