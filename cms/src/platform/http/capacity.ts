// The web server uses this too, so it needs nothing of Strapi.
import { randomInt } from 'node:crypto';
import type { Server } from 'node:net';
import { setImmediate as nextRound } from 'node:timers/promises';
import { PortalError } from '../../shared/errors';
import { Line, type Rank, type Ticket } from './line';

/** A line is too long when at least so many wait, and the first has waited for longer than this. */
type Sign = [waiting: number, ms: number];

/** An address brings only a few requests to the process's line at a time, so one school never makes this many. */
const CROWD = 24;
const PROCESS_FULL = {
  /** The second sign ends a sudden rush before it has built minutes of work. */
  ofNewcomers: [
    [CROWD, 1000],
    [128, 250],
  ],
  /** Insiders at so many addresses have begun to wait, so each newcomer would be served at their cost. */
  ofInsiders: [[8, 300]],
  forInsiders: [[CROWD, 5000]],
} satisfies Record<string, Sign[]>;
/** More than a school of 500 asks for at once. */
const ADDRESS_FULL: Sign[] = [[600, 1000]];

/** More than a browser asks for at once. Past it, one session's requests count as newcomers'. */
const MOST_A_SESSION = 16;
/** Spread out, so that those who were refused together do not come back together. */
const RETRY_SECONDS = { least: 5, most: 15 };
const WARN_EVERY_MS = 60_000;
const LONGEST_ACCEPTING_MS = 100;

export interface Caller {
  address: string;
  /** Names the caller's session, if the portal has reason to believe in it. */
  session?: string;
  /** How many of the process's places the request takes, if more than one. */
  size?: number;
}

interface Room {
  places: number;
  /** The places that newcomers never take. */
  reserved: number;
  /** Says that the process waits for a part of its own, such as its database, when it looks idle. */
  isHeldUp?: () => boolean;
  warn: (message: string) => void;
}

const shows = (signs: Sign[], waiting: number, waited: number): boolean =>
  signs.some(([least, ms]) => waiting >= least && waited > ms);

/** Counts each key's requests, and forgets a key that has none. */
export class Counts extends Map<string, number> {
  of(key: string): number {
    return this.get(key) ?? 0;
  }

  add(key: string, change: 1 | -1): void {
    const count = this.of(key) + change;
    if (count > 0) this.set(key, count);
    else this.delete(key);
  }

  async during<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    this.add(key, 1);
    try {
      return await work();
    } finally {
      this.add(key, -1);
    }
  }
}

/** All that one process works on at once. The wait for it, and no setting, says when the process is past its capacity. */
export class Capacity {
  readonly line: Line;
  readonly refused: Record<Rank, number> = { insider: 0, newcomer: 0 };
  /** Requests that have asked for a turn and not finished it, whether they wait or run. */
  private underWay = 0;
  private running = 0;
  private readonly runningFor = new Counts();
  private readonly insidersWaitingAt = new Counts();
  private readonly sessions = new Counts();
  private connections = 0;
  private accepting?: Promise<void>;
  private warnedAt = -Infinity;

  constructor(readonly room: Room) {
    this.line = new Line(room.places, room.reserved);
  }

  /** Those that wait behind their own address's requests, and not for the process. */
  get waitingAtAddresses(): number {
    return this.underWay - this.running - this.line.length;
  }

  /**
   * Node accepts one connection in each round of its event loop, and a busy process makes few rounds. A crowd would wait
   * unseen in the kernel until a proxy took the process for dead. So no turn starts while connections are coming in.
   */
  acceptFirst(server: Server): void {
    server.on('connection', () => {
      this.connections += 1;
      this.accepting ??= this.untilAllAccepted().finally(() => (this.accepting = undefined));
    });
  }

  /** The part of the running requests that are this address's. */
  partOf(address: string): number {
    return this.runningFor.of(address) / this.running;
  }

  /** Throws `busy` if the caller's request would only lengthen a line that is too long: the process's, or their `own`. */
  admit(caller: Caller, own?: Line): void {
    const rank = this.rankOf(caller);
    if (!this.isFullFor(rank, own)) return;
    this.refused[rank] += 1;
    if (Date.now() - this.warnedAt >= WARN_EVERY_MS) {
      this.warnedAt = Date.now();
      this.room.warn('This process is past its capacity, and is turning requests away.');
    }
    throw new PortalError('busy', { retryAfter: randomInt(RETRY_SECONDS.least, RETRY_SECONDS.most + 1) });
  }

  /** Counts a request from when it asks for its turn until that has ended. */
  async count(caller: Caller, turn: (rank: Rank) => Promise<void>): Promise<void> {
    const rank = this.rankOf(caller);
    this.underWay += 1;
    await this.sessions.during(caller.session ?? '', () => turn(rank)).finally(() => (this.underWay -= 1));
  }

  hold(address: string, ticket: Ticket, work: () => Promise<void>): Promise<void> {
    const isInsider = ticket.rank === 'insider';
    if (isInsider) this.insidersWaitingAt.add(address, 1);
    return this.line.hold(ticket, async () => {
      if (isInsider) this.insidersWaitingAt.add(address, -1);
      this.running += 1;
      await this.accepting;
      await this.runningFor.during(address, work).finally(() => (this.running -= 1));
    });
  }

  private async untilAllAccepted(): Promise<void> {
    const deadline = Date.now() + LONGEST_ACCEPTING_MS;
    // The first wait only ends the round that brought the connection.
    await nextRound();
    for (let seen = 0; seen < this.connections && Date.now() < deadline; await nextRound())
      seen = this.connections;
  }

  private rankOf({ session }: Caller): Rank {
    return session && this.sessions.of(session) < MOST_A_SESSION ? 'insider' : 'newcomer';
  }

  private isFullFor(rank: Rank, own?: Line): boolean {
    const { line } = this;
    const insidersWait = line.waitOf('insider');
    if (rank === 'insider') return shows(PROCESS_FULL.forInsiders, line.lengthOf('insider'), insidersWait);
    return (
      shows(PROCESS_FULL.ofInsiders, this.insidersWaitingAt.size, insidersWait) ||
      shows(PROCESS_FULL.ofNewcomers, line.length, line.waitOf('newcomer')) ||
      (own !== undefined && shows(ADDRESS_FULL, own.lengthOf('newcomer'), own.waitOf('newcomer')))
    );
  }
}
