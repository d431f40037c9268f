import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';

const FOLDER = '/_next/static';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

type Serve = (request: IncomingMessage, response: ServerResponse, otherwise: () => void) => void;

/** Serves the build's scripts, styles and fonts from the copies that it compressed, which Next cannot do. */
export function builtFiles(): Serve {
  const serve = sirv('.next/static', {
    brotli: true,
    gzip: true,
    extensions: [],
    maxAge: YEAR_SECONDS,
    immutable: true,
    // The other security headers govern only pages, and would add 10 KB to a first visit.
    setHeaders: (response) => response.setHeader('X-Content-Type-Options', 'nosniff'),
  });
  return (request, response, otherwise) => {
    const { url = '', method } = request;
    if (method !== 'GET' || !url.startsWith(`${FOLDER}/`)) return otherwise();
    // These files are small, and sirv never answers a range that runs backwards.
    delete request.headers.range;
    request.url = url.slice(FOLDER.length);
    serve(request, response, () => {
      request.url = url;
      otherwise();
    });
  };
}
