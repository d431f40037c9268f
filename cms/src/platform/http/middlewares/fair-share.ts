import { setTimeout as sleep } from 'node:timers/promises';
import type { Next } from 'koa';
import type { Caller } from '../capacity';
import { clientAddress } from '../client-address';
import { capacity, claimedSession, HASH_SIZE, noteIfEnded } from '../cms-capacity';
import { pace, type Rate } from '../pace';
import type { Context } from '../routes';
import { type Share, turns } from '../turns';
import { optionalViewer } from '../viewer';

const REFUSAL_DELAY_MS = 1000;

/** A school of 500 at the same moment, with some to spare. */
const SCHOOL: Rate = { burst: 600, perSecond: 5 };

const COSTLY: Share = { atOnce: 2, share: 1 / 3 };
const ONE_BY_ONE: Share = { atOnce: 1, share: 1 / 4 };
const ORDINARY: Share = { atOnce: 16, share: 1 / 2 };

const kind = (requests: RegExp, share: Share, rate?: Rate) => ({
  requests,
  turns: turns(share, capacity),
  keepPace: rate && pace(rate),
});

/** The first that fits counts. Strapi's router ignores case, so these do. What stores nothing needs no pace. */
const KINDS = [
  kind(/^POST \/api\/auth\/local\/?\?/i, COSTLY, { burst: 1500, perSecond: 10 }),
  kind(/^POST \/api\/auth\/local\/register/i, COSTLY, SCHOOL),
  kind(/^POST \/api\/auth\//i, COSTLY, { burst: 1500, perSecond: 10 }),
  kind(/^POST \/api\/classes\/join/i, COSTLY, { burst: 1500, perSecond: 10 }),
  kind(/^(POST|GET) \/api\/classes\/\w+\/(list-check|\w+\.(pdf|xlsx|csv))/i, ONE_BY_ONE),
  kind(/^POST \/api\/scales\//i, COSTLY, SCHOOL),
  kind(/^POST \/api\/assistant\//i, ONE_BY_ONE, SCHOOL),
  kind(/^POST \/api\/(contact-us|personal-files)/i, COSTLY, SCHOOL),
  kind(/^POST \/api\/study-plan\/assessment/i, COSTLY),
  kind(/^(GET|HEAD) \/api\/[^?]*\.(pdf|docx)\/?\?/i, COSTLY),
  kind(/^(GET|HEAD) \/api\/(search|[^?]*\?(.*&)?q=)/i, COSTLY),
  kind(/^(GET|HEAD) \/api\/(?!health)/i, { ...ORDINARY, atOnce: 8 }),
  kind(/^(POST|PUT|PATCH|DELETE) \/api\//i, ORDINARY, { burst: 600, perSecond: 10 }),
  // Staff's forms that anyone at this port can post.
  kind(/^POST \/admin\/(login|register|forgot-password|reset-password)/i, ONE_BY_ONE),
];

/** Its route gives the refusal, having read the question: one that shows distress is always answered. */
const HEARD_FIRST = /^POST \/api\/assistant\/questions\?/;

/** Somebody who is leaving a shared computer, and staff, who may be coming to help. */
const NEVER_TURNED_AWAY = /^POST \/(api\/auth\/logout|admin\/)/i;

const SIGNS_IN = /^POST \/api\/auth\/local/i;
const HASHES = /^POST \/api\/(auth\/(local|(reset|change)-password|confirm|recover)|classes\/join\/?\?)/i;

/** Whoever signs in or up is a newcomer, whatever session they have. */
const callerOf = (ctx: Context, request: string, address: string): Caller => ({
  address,
  session: SIGNS_IN.test(request) ? undefined : claimedSession(ctx),
  size: HASHES.test(request) ? HASH_SIZE : 1,
});

/** Somebody signed in has a pace of their own, which no classmate can use up. */
async function payerOf(ctx: Context, address: string): Promise<string> {
  const viewer = await optionalViewer(ctx).catch(() => undefined);
  return viewer ? `account ${viewer.id}` : address;
}

/** Keeps one client from taking the whole process, and a crowd from taking more than it has. It runs before the body is read, so waiting costs little. */
export default () =>
  async (ctx: Context, next: Next): Promise<void> => {
    const request = `${ctx.method} ${ctx.path}?${ctx.querystring}`;
    const found = KINDS.find(({ requests }) => requests.test(request));
    if (!found) return next();

    const address = clientAddress(ctx);
    const caller = callerOf(ctx, request, address);
    function refuse(refusal: unknown): void {
      if (!HEARD_FIRST.test(request)) throw refusal;
      ctx.state.refusal = refusal;
    }
    try {
      if (!NEVER_TURNED_AWAY.test(request)) found.turns.admit(caller);
    } catch (refusal) {
      refuse(refusal);
    }
    await found.keepPace?.(await payerOf(ctx, address)).catch(async (refusal: unknown) => {
      // Refused at once, it would only ask again the sooner.
      await sleep(REFUSAL_DELAY_MS);
      refuse(refusal);
    });
    await found.turns.take(caller, ctx.res, next).finally(() => noteIfEnded(ctx, caller.session));
  };
