// The web server uses this too, so it needs nothing of Strapi.
import { performance } from 'node:perf_hooks';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { PortalError } from '../../shared/errors';
import type { Caller, Capacity } from './capacity';
import { Line, type Ticket } from './line';

const MOST_WAITING = 2000;
const CLIENTS_KEPT = 10_000;
const TURN_MS = { checkedEvery: 250, longest: 2000 };
/** How far an address may run ahead of its share. One person's pages never get there. */
const CREDIT_MS = 1000;
const LONGEST_REST_MS = 3000;
const COMPANY_MS = 3000;

let latest = { address: '', at: 0 };
/** When the last request from any other address than the latest came. */
let otherAt = 0;

export function noteVisit(address: string): void {
  if (address !== latest.address) otherAt = latest.at;
  latest = { address, at: Date.now() };
}

const hasCompany = (address: string): boolean =>
  Date.now() - (address === latest.address ? otherAt : latest.at) < COMPANY_MS;

const workSoFar = (): number => performance.eventLoopUtilization().active;

/** A request that leaves the process mostly idle is waiting for a slow line or an outside service, and holds up nobody. */
function untilDoneOrWaiting(request: Promise<unknown>, isHeldUp?: () => boolean): Promise<unknown> {
  const deadline = Date.now() + TURN_MS.longest;
  let worked = workSoFar();
  let timer: NodeJS.Timeout;
  return new Promise((release) => {
    void request.then(release);
    timer = setInterval(() => {
      const isIdle = workSoFar() - worked < TURN_MS.checkedEvery / 2 && !isHeldUp?.();
      if (isIdle || Date.now() >= deadline) release(undefined);
      worked = workSoFar();
    }, TURN_MS.checkedEvery);
  }).finally(() => clearInterval(timer));
}

class Queue {
  readonly line: Line;
  private running = 0;
  private countedWork = 0;
  /** When the work done for this address will have been no more than its share. */
  private paidAt = 0;

  constructor(
    private readonly address: string,
    private readonly allowed: Share,
    private readonly capacity: Capacity,
  ) {
    this.line = new Line(allowed.atOnce);
  }

  holdTurn(ticket: Ticket, start: () => Promise<unknown>): Promise<void> {
    return this.line.hold({ rank: ticket.rank, size: 1 }, async () => {
      const rest = this.paidAt - Date.now() - CREDIT_MS;
      if (rest > 0) await sleep(rest);
      await this.capacity.hold(this.address, ticket, async () => {
        if (this.running++ === 0) this.countedWork = workSoFar();
        await untilDoneOrWaiting(start(), this.capacity.room.isHeldUp);
        this.running -= 1;
        this.charge();
      });
    });
  }

  /** Turns that overlap count the same work once, and share it with the other addresses that are being served. */
  private charge(): void {
    const allWork = workSoFar() - this.countedWork;
    this.countedWork += allWork;
    if (!hasCompany(this.address)) return;
    const work = allWork * this.capacity.partOf(this.address);
    const now = Date.now();
    const paidAt = Math.max(this.paidAt, now - allWork) + work / this.allowed.share;
    this.paidAt = Math.min(paidAt, now + CREDIT_MS + LONGEST_REST_MS);
  }
}

export interface Share {
  atOnce: number;
  /** The part of the process's time that one address gets while others are there. */
  share: number;
}

export interface Turns {
  /** Whether any request is waiting that one from this address could pass, or be refused for. */
  hasLine(address: string): boolean;
  /** Throws `busy` past the process's capacity. Call it before anything is spent on the request. */
  admit(caller: Caller): void;
  /** The turn lasts until the work is done and the reply has ended: a streamed one goes on working after its handler. */
  take(caller: Caller, reply: Writable, work: () => Promise<void>): Promise<void>;
}

/**
 * Gives each address a queue of its own, so that its thousand requests never stand before another's one. Alone, it may
 * use the whole process. While others are there, it rests between turns to stay within its share. Those at the head of
 * their queues then wait for a place in the process. In both lines, people with a session go first.
 */
export function turns(allowed: Share, capacity: Capacity): Turns {
  const queues = new LRUCache<string, Queue>({
    max: CLIENTS_KEPT,
    memoMethod: (address) => new Queue(address, allowed, capacity),
  });

  return {
    hasLine: (address) => capacity.line.length > 0 || Boolean(queues.get(address)?.line.length),
    admit: (caller) => capacity.admit(caller, queues.get(caller.address)?.line),
    take: (caller, reply, work) =>
      new Promise((resolve, reject) => {
        const queue = queues.memo(caller.address);
        if (queue.line.length >= MOST_WAITING) throw new PortalError('too-many-requests', { retryAfter: 5 });
        async function start(): Promise<void> {
          // Its sender has not waited.
          if (reply.destroyed) return resolve();
          const ended = new Promise((end) => reply.once('close', end));
          await work().then(resolve, reject);
          await ended;
        }
        void capacity.count(caller, (rank) => queue.holdTurn({ rank, size: caller.size ?? 1 }, start));
      }),
  };
}
