/** While both wait, the work done for newcomers is one part to this many. None who was let into a line starves there. */
const PARTS_FOR_INSIDERS = 3;

export type Rank = 'insider' | 'newcomer';

export interface Ticket {
  rank: Rank;
  /** How many places it takes. */
  size: number;
}

interface Waiter extends Ticket {
  since: number;
  enter: () => void;
}

/** A number of places and the requests that wait for one. Insiders go first, and some places may be theirs alone. */
export class Line {
  private readonly waiters: Record<Rank, Waiter[]> = { insider: [], newcomer: [] };
  private readonly taken: Record<Rank, number> = { insider: 0, newcomer: 0 };
  /** The places that have gone to insiders past the first newcomer. */
  private passed = 0;

  constructor(
    private readonly places: number,
    private readonly reserved = 0,
  ) {}

  get length(): number {
    return this.lengthOf('insider') + this.lengthOf('newcomer');
  }

  lengthOf(rank: Rank): number {
    return this.waiters[rank].length;
  }

  /** How long the first of that rank has waited. */
  waitOf(rank: Rank): number {
    const [first] = this.waiters[rank];
    return first ? Date.now() - first.since : 0;
  }

  async hold(ticket: Ticket, work: () => Promise<unknown>): Promise<void> {
    await new Promise<void>((enter) => {
      this.waiters[ticket.rank].push({ ...ticket, since: Date.now(), enter });
      this.advance();
    });
    try {
      await work();
    } finally {
      this.taken[ticket.rank] -= ticket.size;
      this.advance();
    }
  }

  private next(): Waiter | undefined {
    const [[insider], [newcomer]] = [this.waiters.insider, this.waiters.newcomer];
    if (!newcomer || this.taken.newcomer + newcomer.size > this.places - this.reserved) return insider;
    return insider && this.passed < PARTS_FOR_INSIDERS * newcomer.size ? insider : newcomer;
  }

  private advance(): void {
    for (let next = this.next(); next; next = this.next()) {
      if (this.taken.insider + this.taken.newcomer + next.size > this.places) return;
      this.waiters[next.rank].shift();
      this.taken[next.rank] += next.size;
      this.passed = next.rank === 'insider' && this.lengthOf('newcomer') > 0 ? this.passed + next.size : 0;
      next.enter();
    }
  }
}
