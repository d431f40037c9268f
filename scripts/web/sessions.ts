import type { IncomingMessage } from 'node:http';
import { Counts } from '../../cms/src/platform/http/capacity';
import { AUTH_COOKIE } from '../../cms/src/shared/accounts';
import { ADDRESS_HEADER, FORWARDING_KEY_HEADER } from '../../cms/src/shared/forwarding';
import { cmsUrl } from '../../services/server/settings';

const TOKEN = new RegExp(`(?:^|;) *${AUTH_COOKIE}=([\\w-]+\\.[\\w-]+\\.[\\w-]+)(?:;|$)`);
const BELIEVED_MS = 5 * 60_000;
const TOKENS_KEPT = 20_000;
/** Made-up cookies get no more of the CMS's time than this many questions at once. */
const MOST_ASKED = { anAddress: 8, addresses: 128 };
const ANSWER_MS = 5000;

/** Until when each token counts as live. The oldest come first. */
const live = new Map<string, number>();
const asking = new Counts();

async function isLive(token: string, { headers }: IncomingMessage): Promise<boolean> {
  const reply = await fetch(`${cmsUrl()}/api/users/me`, {
    method: 'HEAD',
    signal: AbortSignal.timeout(ANSWER_MS),
    headers: {
      authorization: `Bearer ${token}`,
      [ADDRESS_HEADER]: String(headers[ADDRESS_HEADER]),
      [FORWARDING_KEY_HEADER]: String(headers[FORWARDING_KEY_HEADER]),
    },
  }).catch(() => undefined);
  return reply?.ok === true;
}

function remember(token: string): void {
  live.delete(token);
  live.set(token, Date.now() + BELIEVED_MS);
  for (const [oldest, until] of live) {
    if (live.size <= TOKENS_KEPT && until > Date.now()) break;
    live.delete(oldest);
  }
}

/** The request's token, if the CMS says that its session is live. This server has no secret to check one with. */
export async function liveSession(request: IncomingMessage, address: string): Promise<string | undefined> {
  const token = TOKEN.exec(request.headers.cookie ?? '')?.[1];
  if (!token || (live.get(token) ?? 0) > Date.now()) return token;
  if (asking.of(address) >= MOST_ASKED.anAddress || asking.size >= MOST_ASKED.addresses) return undefined;
  if (!(await asking.during(address, () => isLive(token, request)))) return undefined;
  remember(token);
  return token;
}
