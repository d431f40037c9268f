export interface Figure {
  name: string;
  measured: string;
  /** Absent when the figure is for information. */
  target?: { text: string; met: boolean };
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];

export const median = (values: number[]) => percentile(values, 0.5);

export const shown = (value: number, digits = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

const ROUNDS = 3;

/** Measures each in turn, three times over, so that a slow moment of the machine hits all alike. Gives the medians. */
export async function sideBySide<Name extends string>(sides: Record<Name, () => Promise<number>>) {
  const runs = Object.entries<() => Promise<number>>(sides).map(([name, measure]) => ({
    name,
    measure,
    values: [],
  }));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { measure, values } of runs) values.push(await measure());
  }
  return Object.fromEntries(runs.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}
