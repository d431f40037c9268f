import type { Next } from 'koa';
import { framesOf, type LogFields, REQUEST_ID_HEADER, requestIdOf } from '../../../shared/log';
import { countRequest } from '../metrics';
import type { Context } from '../routes';

function levelOf(status: number, code?: string): string {
  // These come in thousands, and the process warns of them once a minute.
  if (code === 'busy') return 'http';
  if (status >= 500) return 'error';
  return status >= 400 ? 'info' : 'http';
}

/** Gives each request an id, counts it, and writes one line about how it ended. */
export default () =>
  async (ctx: Context, next: Next): Promise<void> => {
    const started = performance.now();
    const requestId = requestIdOf(ctx.get(REQUEST_ID_HEADER));
    ctx.state.requestId = requestId;
    ctx.set(REQUEST_ID_HEADER, requestId);
    await next();

    const { method, status } = ctx;
    const ms = performance.now() - started;
    countRequest(method, ctx.state.route?.path ?? 'none', status, ms);
    const { code, cause } = ctx.state.failure ?? {};
    const level = levelOf(status, code);
    if (!strapi.log.isLevelEnabled(level)) return;
    const fault = status >= 500 && cause instanceof Error ? cause : undefined;
    const fields: LogFields = {
      requestId,
      method,
      route: ctx.state.route?.path,
      status,
      code,
      ms: Math.round(ms),
      stack: framesOf(fault),
    };
    strapi.log.log({ level, message: fault ? String(fault) : 'Request', ...fields });
  };
