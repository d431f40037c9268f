import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { AUTH_COOKIE } from '@shared/accounts';
import { type Locale, localisedPath } from '@shared/locales';
import { type Person, signInBrowser } from '../../people';
import type { PortalInfo } from '../../portal';
import type { Problems } from '../fixtures';
import { elementsByShape } from '../shapes';
import type { Role } from './cast';
import { inspect } from './inspect';
import type { Stop } from './stops';

const TURNED_AWAY = [307, 403, 404];

/** Runs in the browser, on the open page or on `html`. */
function linksOf(html?: string) {
  const root = html ? new DOMParser().parseFromString(html, 'text/html') : document;
  return [...root.querySelectorAll('a[href]')]
    .map((link) => link.getAttribute('href'))
    .filter((href) => !href.startsWith('#') || !root.getElementById(href.slice(1)));
}

/** One person's browser. `parser` is a blank tab, for reading HTML without running it. */
interface Tabs {
  role: Role;
  cookie: string;
  page: Page;
  parser: Page;
}

/**
 * Asks for every stop as each role, in plain HTTP. The browser opens a stop once in each language, and again for any
 * role that is sent markup of a shape that it has not drawn yet.
 */
export class Crawler {
  private readonly faults: string[] = [];
  private readonly opened = new Set<string>();
  private readonly drawnShapes = new Set<string>();
  private readonly workingLinks = new Set<string>();
  private readonly logStart: number;

  constructor(
    private readonly portal: PortalInfo,
    private readonly problems: Problems,
  ) {
    this.logStart = this.log().length;
  }

  async walk(page: Page, role: Role, person: Person | null, stops: Stop[], locales: readonly Locale[]) {
    if (person) await signInBrowser(page, person);
    const tabs = {
      role,
      cookie: person ? `${AUTH_COOKIE}=${person.token}` : '',
      page,
      parser: await page.context().newPage(),
    };

    const links = new Map<string, string>();
    for (const locale of locales) {
      for (const stop of stops) {
        const address = localisedPath(stop.address, locale);
        for (const href of await this.stopAt(tabs, stop, address, locale)) {
          const url = new URL(href, this.portal.url + address);
          if (href.startsWith('#')) this.report(tabs, address, `Broken link ${href}`);
          else if (url.origin === this.portal.url) links.set(url.pathname + url.search, address);
        }
      }
    }
    for (const [link, address] of links) await this.follow(tabs, link, address);
  }

  /** Every fault so far, with the translations that the server found missing. */
  findings() {
    const missing = this.log()
      .slice(this.logStart)
      .match(/Missing translation: .*/g);
    return [...this.faults, ...new Set(missing)];
  }

  /** Gives the page's links. */
  private async stopAt(tabs: Tabs, { route, only, status = 200 }: Stop, address: string, locale: Locale) {
    const reply = await this.get(tabs, address, 'manual');
    const html = await reply.text();
    const isWelcome = !only || only.includes(tabs.role);
    if (!(isWelcome ? [status] : TURNED_AWAY).includes(reply.status))
      this.report(tabs, address, `Status ${reply.status}`);
    // A link to a page that works for one role can be broken for the next.
    this.workingLinks[reply.ok ? 'add' : 'delete'](address);
    if (reply.status === 307) return [reply.headers.get('location')];
    if (reply.ok && !html.includes(`"page":"${route}"`))
      this.report(tabs, address, `Not answered by ${route}`);

    const elements = await tabs.parser.evaluateHandle(elementsByShape, html);
    const shapes = await elements.evaluate((found) => [...found.keys()]);
    await elements.dispose();
    const isNew =
      (isWelcome && !this.opened.has(address)) || shapes.some((shape) => !this.drawnShapes.has(shape));
    const links = isNew
      ? await this.open(tabs, address, locale, reply.status)
      : await tabs.parser.evaluate(linksOf, html);
    if (isWelcome) this.opened.add(address);
    for (const shape of shapes) this.drawnShapes.add(shape);
    // An error page links to itself, in the other language.
    return reply.ok ? links : [];
  }

  private async open(tabs: Tabs, address: string, locale: Locale, status: number) {
    const ownStatus = `status of ${status} `;
    const faults = await inspect(tabs.page, address, locale);
    const logged = this.problems
      .take()
      .filter((problem) => !(problem.includes(ownStatus) && problem.endsWith(`${address})`)));
    for (const fault of [...faults, ...logged]) this.report(tabs, address, fault);
    return tabs.page.evaluate(linksOf, undefined);
  }

  private async follow(tabs: Tabs, link: string, address: string) {
    if (this.workingLinks.has(link)) return;
    const reply = await this.get(tabs, link, 'follow');
    await reply.arrayBuffer();
    if (reply.ok) this.workingLinks.add(link);
    else this.report(tabs, address, `Broken link ${link}: ${reply.status}`);
  }

  private get({ cookie }: Tabs, address: string, redirect: RequestRedirect) {
    return fetch(new URL(address, this.portal.url), {
      redirect,
      headers: { cookie, 'accept-encoding': 'identity' },
    });
  }

  private report({ role }: Tabs, address: string, fault: string) {
    this.faults.push(`${role} at ${address}: ${fault}`);
  }

  private log() {
    return readFileSync(this.portal.logFile, 'utf8');
  }
}
