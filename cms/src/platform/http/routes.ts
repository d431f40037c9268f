import type { Core } from '@strapi/strapi';
import type { ParameterizedContext } from 'koa';
import { PortalError } from '../../shared/errors';
import { VIEWER_HEADER, VISITOR } from '../../shared/requests';
import { isOpenWhileLocked } from '../users/locked-accounts';
import type { Session } from '../users/sessions';
import { once } from './once';
import { isForeignOrigin } from './origin';
import type { RequestKey } from './request-key';
import { requireViewer, senderIdOf, tokenOf } from './viewer';

interface RequestState {
  /** The client is past its pace, and the route decides whether to throw this. */
  refusal?: unknown;
  route?: Core.Route;
  viewerSession?: Session;
  openWhileLocked?: boolean;
  requestId: string;
  /** From the `Idempotency-Key` of a write that is being made for the first time. */
  requestKey?: RequestKey;
  /** Why the request failed, for the log. */
  failure?: { code: string; cause?: unknown };
  /** The admin user and their rights, on a staff route. */
  user?: { id: number };
  userAbility?: { can(action: string, subject: string): boolean };
}

export type Context = ParameterizedContext<RequestState> & { params: Record<string, string> };

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  /** Who may call it. There is no default, so a route cannot be left open by accident. */
  access: 'public' | 'user' | 'consultant';
  /** A `POST` that only works something out, so no reply is kept for its `Idempotency-Key`. */
  storesNothing?: true;
  /** It ends the session that calls it, which must still get its reply on a second try. */
  endsSession?: true;
  /**
   * For a write that is one transaction and answers with what is then stored: the handler that reads that. If a process
   * dies between the commit and the reply, a second try gets this reply, and not `outcome-unknown`.
   */
  recall?: (ctx: Context) => unknown;
  /** What it returns is the reply's body. */
  handler: (ctx: Context) => unknown;
}

/** A page outlives its session. What is sent from it must not become a visitor's, or the next person's. */
async function requireSamePerson(ctx: Context): Promise<void> {
  const expected = ctx.get(VIEWER_HEADER);
  if (!expected || expected === String((await senderIdOf(ctx)) ?? VISITOR)) return;
  throw new PortalError(expected === VISITOR ? 'person-changed' : 'sign-in-required');
}

async function admit(ctx: Context, { method, path, access, storesNothing }: Route): Promise<void> {
  // Public writes too: another site must not sign a browser in, or write with its guest cookie.
  if (method !== 'GET' && isForeignOrigin(ctx.get('Origin'))) throw new PortalError('forbidden');
  // PostgreSQL refuses a NUL even in a comparison.
  if (Object.values(ctx.params).some((value) => value.includes('\0'))) throw new PortalError('not-found');
  ctx.state.openWhileLocked = isOpenWhileLocked(method, path);
  // The ways in and out are there to change who is signed in.
  const isAnyones = access === 'public' && (method === 'GET' || storesNothing || path.startsWith('/auth/'));
  if (!isAnyones) await requireSamePerson(ctx);
  if (access === 'public') return;
  const viewer = await requireViewer(ctx);
  if (access === 'consultant' && viewer.accountType !== 'consultant') throw new PortalError('forbidden');
}

/** Access is declared here in code, not in Strapi's roles. */
export function defineRoutes(routes: Route[]): { routes: object[] } {
  return {
    routes: routes.map((route) => ({
      method: route.method,
      path: route.path,
      config: { auth: false },
      info: {},
      async handler(ctx: Context): Promise<unknown> {
        if (route.endsSession)
          return once(ctx, () => admit(ctx, route).then(() => route.handler(ctx)), { token: tokenOf(ctx) });
        await admit(ctx, route);
        return route.storesNothing ? route.handler(ctx) : once(ctx, route.handler, { recall: route.recall });
      },
    })),
  };
}
