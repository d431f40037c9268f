import { readdirSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Capacity } from '../../cms/src/platform/http/capacity';
import { turns } from '../../cms/src/platform/http/turns';
import { failedWith } from '../../cms/src/shared/errors';
import { logLine } from '../../cms/src/shared/log';
import { refuse, turnAway } from './refuse';
import { liveSession } from './sessions';

type Render = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Enough to keep the process busy while some pages wait for the CMS. More would only delay each refusal. */
export const capacity = new Capacity({
  places: 12,
  reserved: 4,
  warn: (message) => console.error(logLine('web', 'warn', message)),
});

const pages = turns({ atOnce: 4, share: 1 / 2 }, capacity);

const PUBLIC_FILES = new Set(
  readdirSync('public', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('.'))
    .map((name) => `/${name.replaceAll('\\', '/')}`),
);

/** Scripts, styles and icons cost too little to wait. Health checks ask for an icon. */
export const isFile = (url = ''): boolean =>
  /^\/_next\/static\/[\w/~-]+(\.[\w~-]+)+$/.test(url) || PUBLIC_FILES.has(url);

/** Pages take turns by address, as the CMS's requests do. */
export const inTurn =
  (render: Render) =>
  async (request: IncomingMessage, response: ServerResponse, address: string): Promise<void> => {
    if (isFile(request.url)) return render(request, response);
    try {
      // Who is asking matters only while some have to wait.
      const session = pages.hasLine(address) ? await liveSession(request, address) : undefined;
      pages.admit({ address, session });
      await pages.take({ address, session }, response, () => render(request, response));
    } catch (error) {
      if (failedWith(error, 'busy')) turnAway(request, response, Number(error.details.retryAfter));
      else refuse(request, response, failedWith(error, 'too-many-requests') ? error.code : 'unexpected');
    }
  };
