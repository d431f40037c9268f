import { Readable, Transform } from 'node:stream';
import { pipeline, finished } from 'node:stream/promises';
import { withEachTransaction } from '../database/transactions';
import { invalidField, PortalError } from '../../shared/errors';
import { KEY_HEADER } from '../../shared/requests';
import { clientAddress } from './client-address';
import type { Context } from './routes';
import { fingerprintOf } from './fingerprint';
import { claimKey, dropOldestOf, freeUnlessActed, keepHolding, keyedRequests } from './keyed-requests';
import { accountKey, type RequestKey, requestKey } from './request-key';
import { optionalViewer } from './viewer';

const VALID_KEY = /^[ -~]{1,255}$/;
/** Two visitors may well think of the same shorter key. */
const UNGUESSABLE_LENGTH = 16;
const KEPT_HEADERS = ['content-type', 'content-disposition', 'cache-control', 'location', 'set-cookie'];

interface Reply {
  status: number;
  headers: Record<string, string | string[]>;
  /** In base64. */
  body: string;
}

interface Caller {
  key: RequestKey;
  sender: string;
  userId?: number;
}

/** A visitor's address can change between tries and their cookie is lost with the reply, so key and body say who they are. */
async function callerOf(ctx: Context, given: string, fingerprint: string, token?: string): Promise<Caller> {
  const address = `visitor ${clientAddress(ctx)}`;
  if (token) return { key: requestKey(`session ${token}`, given), sender: address };
  const staff = ctx.state.user && `staff ${ctx.state.user.id}`;
  if (staff) return { key: requestKey(staff, given), sender: staff };
  const userId = (await optionalViewer(ctx))?.id;
  if (userId) return { key: accountKey(userId, given), sender: `account ${userId}`, userId };
  const key = requestKey(given.length < UNGUESSABLE_LENGTH ? address : 'visitor', given, fingerprint);
  return { key, sender: address };
}

function replyOf(ctx: Context, body: unknown): Reply {
  const bytes = Buffer.isBuffer(body)
    ? body
    : Buffer.from(typeof body === 'string' ? body : (JSON.stringify(body) ?? ''));
  const headers = Object.entries(ctx.response.headers).filter(([name]) => KEPT_HEADERS.includes(name));
  return {
    status: ctx.status,
    headers: Object.fromEntries(headers) as Reply['headers'],
    body: bytes.toString('base64'),
  };
}

function replay(ctx: Context, { status, headers, body }: Reply): void {
  ctx.body = Buffer.from(body, 'base64');
  ctx.status = status;
  ctx.set({ ...headers, 'Idempotent-Replayed': 'true' });
}

/** Lets a stream through as it comes. Gives all of it, or fails if the caller left before its end. */
async function record(ctx: Context, stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const copy = new Transform({
    transform(chunk: Buffer, _, pass) {
      chunks.push(chunk);
      pass(null, chunk);
    },
  });
  ctx.body = copy;
  await Promise.all([pipeline(stream, copy), finished(copy)]);
  return Buffer.concat(chunks);
}

/** The account that a visitor's sign-in or sign-up is about, so that its reply is erased with that account. */
const accountIn = (body: unknown): number | undefined =>
  (body as { user?: { id?: number } } | null)?.user?.id;

interface Options {
  /** The caller is whoever holds it, whether or not its session still stands. */
  token?: string;
  /** Makes the reply anew, when the work was committed and its reply lost. */
  recall?: (ctx: Context) => unknown;
}

/**
 * Runs a route's handler, unless this caller has sent the same `Idempotency-Key` before: then they get that reply.
 */
export async function once(
  ctx: Context,
  handler: (ctx: Context) => unknown,
  { token, recall }: Options = {},
): Promise<unknown> {
  const given = ctx.get(KEY_HEADER);
  if (ctx.method === 'GET' || ctx.method === 'HEAD' || !given) return handler(ctx);
  if (!VALID_KEY.test(given)) throw invalidField(KEY_HEADER);

  const fingerprint = await fingerprintOf(ctx);
  const { key, userId, sender: name } = await callerOf(ctx, given, fingerprint, token);
  const sender = requestKey(name).lookup;
  const claim = await claimKey({ lookup: key.lookup, sender, userId, fingerprint: key.hash(fingerprint) });
  if (claim === 'reply-lost') {
    if (!recall) throw new PortalError('outcome-unknown');
    ctx.set('Idempotent-Replayed', 'true');
    return recall(ctx);
  }
  if ('reply' in claim) return replay(ctx, key.open<Reply>(claim.reply));

  const where = { id: claim.id };
  const stopHolding = keepHolding(claim.id);
  const free = (): Promise<unknown> => keyedRequests().deleteMany({ where });
  async function keep(body: unknown): Promise<void> {
    const data = { reply: key.seal(replyOf(ctx, body)), userId: userId ?? accountIn(body) };
    await keyedRequests().updateMany({ where, data });
    await dropOldestOf(sender);
  }
  /** The caller hears how their request went, even if that cannot be written down. */
  const settle = (last: Promise<unknown>): Promise<unknown> =>
    last
      .catch((error: unknown) => strapi.log.warn(`A request's outcome was not kept: ${String(error)}`))
      .finally(stopHolding);

  ctx.state.requestKey = key;
  let body: unknown;
  try {
    const noteActed = (): Promise<unknown> => keyedRequests().updateMany({ where, data: { acted: true } });
    body = (await withEachTransaction(noteActed, () => handler(ctx))) ?? ctx.body;
  } catch (error) {
    await settle(error instanceof PortalError ? free() : freeUnlessActed(claim.id));
    throw error;
  }

  if (body instanceof Readable) void settle(record(ctx, body).then(keep, free));
  else {
    ctx.body = body;
    await settle(keep(body));
  }
  return undefined;
}
