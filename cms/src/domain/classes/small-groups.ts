// What managers may see of the counts. docs/developers/privacy.md gives the reasoning and its limits.
import { type Measure, MEASURES, SMALLEST_GROUP as STEP } from '../../shared/figures';
import { sumOf } from '../../shared/sums';

export type Counts = Record<Measure, number>;

/** Measures that divide those reached. Nobody is in two of one list. */
const DIVISIONS: Measure[][] = [['finished'], ['listed'], ['admitted', 'notAdmitted'], ['hired', 'notHired']];

export const countsOf = (count: (measure: Measure) => number): Counts =>
  Object.fromEntries(MEASURES.map((measure) => [measure, count(measure)])) as Counts;

export const added = (all: Counts[]): Counts => countsOf((measure) => sumOf(all.map((one) => one[measure])));

const inSteps = (count: number): number => count - (count % STEP);

/** The most that these cells' remainders could add up to if any one of them gave nothing. */
const withoutOne = (cells: number): number => inSteps((STEP - 1) * Math.max(cells - 1, 0));

/** The answers that count, oldest first: whole tens only, so that no table differs from the last by one new answer. */
export const inWholeBatches = <Answer>(answers: Answer[]): Answer[] =>
  answers.slice(0, inSteps(answers.length));

/**
 * Publishes the cells of one block, which share no person, and their total. A cell is rounded down. The total gets back
 * what the rounding took, but never more than the other cells could explain without any one of them. So every last
 * digit of every cell fits the same table. Any wider total must be a sum of these.
 */
export function publishBlock(counts: Counts[]): { cells: Counts[]; total: Counts } {
  const cells = counts.map((cell) => countsOf((measure) => inSteps(cell[measure])));
  const [exact, shown] = [added(counts), added(cells)];
  const pool = countsOf((measure) => inSteps(exact[measure] - shown[measure]));

  pool.reached = Math.min(pool.reached, withoutOne(cells.length));
  for (const division of DIVISIONS) {
    // A remainder needs people to belong to: those of the pool, or a cell's spare tens.
    const spare = (cell: Counts): number => cell.reached - sumOf(division.map((measure) => cell[measure]));
    const roomy = cells.filter((cell) => spare(cell) >= STEP * division.length);
    let unclaimed = pool.reached;
    for (const measure of division) {
      pool[measure] = Math.min(pool[measure], Math.max(unclaimed, withoutOne(roomy.length)));
      unclaimed = Math.max(unclaimed - pool[measure], 0);
    }
  }
  return { cells, total: added([shown, pool]) };
}
