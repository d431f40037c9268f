import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '../../domain/time';
import { isUniqueViolation } from '../database/constraints';
import { PortalError } from '../../shared/errors';

export const KEYED_REQUEST = 'api::request.keyed-request';

const KEPT_MS = DAY;
/** For one account, or the visitors at one address, so that nobody fills the disk with replies. */
const MOST_KEPT = 2000;
/** The process that holds a key renews this as it works. If it dies, another may take over when this has run out. */
const LEASE_MS = 15_000;
const LONGEST_WAIT_MS = 20_000;
const POLL_MS = { first: 20, longest: 1000 };

interface Claim {
  lookup: string;
  sender: string;
  fingerprint: string;
  userId?: number;
}

interface KeyedRequest extends Claim {
  id: number;
  heldUntil: string;
  acted: boolean;
  reply: string | null;
  removed: string | null;
  createdAt: string;
}

export const keyedRequests = () => strapi.db.query(KEYED_REQUEST);

const leaseEnd = (): Date => new Date(Date.now() + LEASE_MS);

export const isExpired = ({ createdAt }: KeyedRequest): boolean =>
  Date.parse(createdAt) < Date.now() - KEPT_MS;

export const findKeyedRequest = (lookup: string): Promise<KeyedRequest | null> =>
  keyedRequests().findOne({ where: { lookup } });

async function insert(claim: Claim): Promise<number | undefined> {
  try {
    const data = { ...claim, acted: false, heldUntil: leaseEnd() };
    const { id }: KeyedRequest = await keyedRequests().create({ data, select: ['id'] });
    return id;
  } catch (error) {
    if (isUniqueViolation(error)) return undefined;
    throw error;
  }
}

/**
 * Gives the first reply, waiting for it if it is being made, or else the id of the row that now holds the key. The reply
 * is lost if the first request committed its work and then failed or died.
 */
export async function claimKey(claim: Claim): Promise<{ id: number } | { reply: string } | 'reply-lost'> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (let wait = POLL_MS.first; Date.now() < deadline; wait = Math.min(wait * 2, POLL_MS.longest)) {
    const first = await findKeyedRequest(claim.lookup);
    if (!first) {
      const id = await insert(claim);
      if (id) return { id };
    } else if (isExpired(first)) await keyedRequests().deleteMany({ where: { id: first.id } });
    else if (first.fingerprint !== claim.fingerprint) throw new PortalError('key-reused');
    else if (first.reply) return { reply: first.reply };
    else if (Date.parse(first.heldUntil) > Date.now()) await sleep(wait);
    else if (first.acted) return 'reply-lost';
    else await freeUnlessActed(first.id);
  }
  throw new PortalError('timeout');
}

/** Returns the function that stops it. */
export function keepHolding(id: number): () => void {
  const renew = (): Promise<unknown> =>
    keyedRequests().updateMany({ where: { id }, data: { heldUntil: leaseEnd() } });
  // A renewal that fails is made again in time.
  const timer = setInterval(() => void renew().catch(() => undefined), LEASE_MS / 3).unref();
  return () => clearInterval(timer);
}

/** After a fault or a crash. Work that was committed must not be done again, though its reply was never made. */
export async function freeUnlessActed(id: number): Promise<void> {
  await keyedRequests().deleteMany({ where: { id, acted: false, reply: null } });
  await keyedRequests().updateMany({ where: { id }, data: { heldUntil: new Date(0) } });
}

export async function dropOldestOf(sender: string): Promise<void> {
  const [excess]: KeyedRequest[] = await keyedRequests().findMany({
    where: { sender },
    select: ['id'],
    orderBy: { id: 'desc' },
    offset: MOST_KEPT,
    limit: 1,
  });
  if (excess) await keyedRequests().deleteMany({ where: { sender, id: { $lte: excess.id } } });
}

export async function deleteExpiredRequests(now: Date): Promise<void> {
  await keyedRequests().deleteMany({ where: { createdAt: { $lt: new Date(now.getTime() - KEPT_MS) } } });
}
