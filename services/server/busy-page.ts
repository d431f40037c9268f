// The web server sends this too, before Next has seen the request, so it needs nothing of React or the CMS.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { HELP_LINES } from '@shared/help-lines';
import { directionOf, inBothLanguages, type Locale } from '@shared/locales';
import arCommon from '../../locales/ar/common.json';
import arErrors from '../../locales/ar/errors.json';
import enCommon from '../../locales/en/common.json';
import enErrors from '../../locales/en/errors.json';

const TEXTS = {
  ar: { ...arErrors.crowded, help: arCommon.reachPerson },
  en: { ...enErrors.crowded, help: enCommon.reachPerson },
};

const STYLE = `
body{margin:0;background:#fbf6ec;color:#14302e;font:1.0625rem/1.8 system-ui,sans-serif;text-align:center}
main{max-width:30rem;margin:auto;padding:2rem 1rem}
svg{width:100%;max-width:15rem}
h1{margin:.75rem 0 0;color:#0b4f4a;font-size:1.625rem;line-height:1.5}
a{color:#0b4f4a}a:focus-visible{outline:3px solid #0b4f4a;outline-offset:3px}
.again{display:inline-block;padding:.6rem 1.75rem;border-radius:2rem;background:#f4ab37;color:#14302e;font-weight:600;text-decoration:none}
section{margin-top:2rem;padding:.25rem 1rem;border-radius:18px;background:#fff;text-align:start;font-size:.9375rem}
ul{padding:0;list-style:none}li a{display:block;padding:.55rem 0}
small{display:block;margin-bottom:1rem}small a{white-space:nowrap}`.replaceAll('\n', '');

/** The logo's sun and hills, with people on the path. */
const PICTURE = `<svg viewBox="0 0 240 130" aria-hidden="true"><clipPath id="c"><rect width="240" height="130" rx="24"/></clipPath>
<g clip-path="url(#c)"><path d="M0 0h240v130H0z" fill="#0b4f4a"/><circle cx="120" cy="46" r="24" fill="#f4ab37"/>
<path d="M0 74c40-20 80-22 120-15s80 0 120 13v58H0z" fill="#2f8277"/>
<path d="M70 130c4-22 62-26 62-38 0-9-32-9-32-21 0-7 16-7 16-13l7 1c0 8-10 8-10 12 0 8 48 6 48 23 0 14-26 20-26 36z" fill="#fbf6ec"/>
<g fill="#0b4f4a"><circle cx="108" cy="121" r="5"/><circle cx="128" cy="109" r="4.5"/><circle cx="145" cy="96" r="4"/><circle cx="134" cy="84" r="3"/></g></g></svg>`;

function draw(locale: Locale): string {
  const { title, text, retry, help } = TEXTS[locale];
  const lines = HELP_LINES.map(
    ({ kind, number }) => `<li><a href="tel:${number}"><b dir="ltr">${number}</b> ${help[kind]}</a></li>`,
  );
  const sources = HELP_LINES.map(
    ({ source: { url, name, year } }) =>
      `<a href="${url}" rel="noreferrer" lang="en" dir="ltr">${name}, ${year}</a>`,
  );
  return `<!doctype html><html lang="${locale}" dir="${directionOf(locale)}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>
<link rel="icon" href="/favicon.svg"><style>${STYLE}</style></head>
<body><main>${PICTURE}<h1>${title}</h1><p>${text}</p><a class="again" href="">${retry}</a>
<section aria-label="${help.title}"><p>${help.quiet}</p><ul>${lines.join('')}</ul>
<small>${help.sources} ${sources.join(' · ')}</small></section></main></body></html>`;
}

const PAGES = inBothLanguages((locale) => Buffer.from(draw(locale)));

const localeOf = ({ url = '', headers }: IncomingMessage): Locale =>
  /^\/en([/?]|$)/.test(url) || /(^|;) *lang=en(;|$)/.test(headers.cookie ?? '') ? 'en' : 'ar';

/** For someone who is turned away. It is the same for all, loads nothing more, and asks again by itself after `seconds`. */
export function sendBusyPage(
  request: IncomingMessage,
  response: ServerResponse,
  seconds: number,
  locale = localeOf(request),
): void {
  response.writeHead(503, {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Length': PAGES[locale].length,
    // It is too small for compression to be worth a busy process's time.
    'Cache-Control': 'no-store, no-transform',
    'Retry-After': seconds,
    Refresh: seconds,
  });
  response.end(PAGES[locale]);
}
