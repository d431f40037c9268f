import type { ParsedUrlQuery } from 'node:querystring';
import type { GetServerSideProps, GetServerSidePropsContext, GetStaticProps } from 'next';
import { SIGNED_OUT_COOKIE, type Viewer } from '@shared/accounts';
import { ERROR_STATUS, type ErrorCode, failedWith, PortalError } from '@shared/errors';
import { DEFAULT_LOCALE, type Locale, localeOrDefault, localisedPath } from '@shared/locales';
import { framesOf, logLine, REQUEST_ID_HEADER, requestIdOf } from '@shared/log';
import { GUEST_COOKIE } from '@shared/scales';
import type { Cms } from '../cms';
import { type Chrome, type PageFailure, type PageFrame, SHELL_NAMESPACES } from '../page';
import { paths } from '../paths';
import { textOf } from '../query';
import { sendBusyPage } from './busy-page';
import { serverCms } from './cms';
import { chosenLanguage } from './language';
import { publicUrl } from './settings';
import { currentSettings, lastSettings } from './site-settings';
import { textsOf } from './translations';
import { type Access, findViewer, finishSignOut, requireAccess, tokenOf } from './viewer';

export interface PageRequest {
  cms: Cms;
  locale: Locale;
  /** The route's parameters and the query string. */
  query: ParsedUrlQuery;
  /** The address without its language or query. */
  path: string;
  /** On a public page, a locked account counts as a visitor. */
  viewer: Viewer | null;
  isLocked: boolean;
  /** A chat app's preview, a crawler or a check of the link, by its own word. */
  isRobot: boolean;
  /** Lets this page, and no other, show that host in a frame. */
  allowFrame: (host: string) => void;
}

interface PageOptions<Props> {
  namespaces?: string[];
  chrome?: Chrome;
  /** Visitors are sent to sign in and brought back. Others who may not enter get 403. */
  access?: Access;
  /** Keeps even a visitor's copy out of the browser's cache, and so from behind Back. Only then is their cookie passed on. */
  personal?: boolean;
  /** The address is a key. No cache keeps the page, no search engine lists it, and no link from it tells the address. */
  secret?: boolean;
  load?: (request: PageRequest) => Promise<Props>;
}

/** Thrown by a `load` to send the browser to another page of the portal, in the same language. */
export class Redirect extends Error {
  constructor(readonly path: string) {
    super(`Redirect to ${path}`);
  }
}

// A bare "bot" would match the Cubot phones.
const ROBOT = /^whatsapp|facebookexternalhit|telegrambot|bot[/-]|preview|crawler|spider/i;

const CONTENT_POLICY = 'Content-Security-Policy';

const redirectTo = (path: string, locale: Locale) => ({
  redirect: { destination: localisedPath(path, locale), permanent: false },
});

const frameOf = (
  locale: Locale,
  chrome: Chrome,
  failure: PageFailure | null,
  viewer?: Viewer | null,
): PageFrame => ({
  site: lastSettings(locale),
  origin: publicUrl(),
  chrome,
  failure,
  ...(viewer !== undefined && { viewer }),
});

/** The browser has the portal open, and asks only for the next page's data. */
const isMove = ({ req }: GetServerSidePropsContext): boolean => 'x-nextjs-data' in req.headers;

const isOurFault = ({ status, code }: PortalError): boolean => status >= 500 || code === 'timeout';

function reportFailure(context: GetServerSidePropsContext, error: unknown, requestId: string): PageFailure {
  const { res } = context;
  const known = error instanceof PortalError ? error : new PortalError('unexpected');
  if (isOurFault(known)) {
    const fields = { requestId, status: known.status, code: known.code };
    if (known === error) console.error(logLine('web', 'error', 'A page failed', fields));
    else console.error(logLine('web', 'error', String(error), { ...fields, stack: framesOf(error) }));
  }

  // On a move between pages, Next answers an error status by reloading everything.
  if (!isMove(context)) res.statusCode = ERROR_STATUS[known.code];
  res.setHeader('Cache-Control', 'no-store');
  if (known.code === 'service-down') res.setHeader('Retry-After', '5');
  if (known.code === 'method-not-allowed') res.setHeader('Allow', 'GET, HEAD');
  return { code: known.code, requestId: isOurFault(known) ? requestId : null };
}

/** Every page's getServerSideProps. A `load` that throws a PortalError gets that error's status and screen. */
export function loadPage<Props extends object>({
  namespaces = [],
  chrome = 'full',
  access = 'public',
  personal,
  secret,
  load,
}: PageOptions<Props>): GetServerSideProps {
  return async (context) => {
    const { req, res, query, resolvedUrl } = context;
    const locale = localeOrDefault(context.locale);
    if (secret)
      res.setHeader('X-Robots-Tag', 'noindex, nofollow').setHeader('Referrer-Policy', 'no-referrer');
    if (chosenLanguage(context, locale) === 'en' && locale === DEFAULT_LOCALE)
      return redirectTo(resolvedUrl, 'en');

    const signedOut = SIGNED_OUT_COOKIE in req.cookies;
    const token = signedOut ? undefined : tokenOf(context);
    const requestId = requestIdOf(req.headers[REQUEST_ID_HEADER]);
    res.setHeader(REQUEST_ID_HEADER, requestId);
    if (signedOut) finishSignOut(context, serverCms(locale, { req, token: tokenOf(context), requestId }));
    const preview = textOf(query.preview) || undefined;
    const guest = personal ? tokenOf(context, GUEST_COOKIE) : undefined;
    const cms = serverCms(locale, { req, token, guest, requestId, preview });
    const allowFrame = (host: string): void =>
      void res.setHeader(CONTENT_POLICY, `${String(res.getHeader(CONTENT_POLICY))}; frame-src ${host}`);
    const shellTexts = isMove(context) ? [] : SHELL_NAMESPACES;
    let viewer: Viewer | null | undefined;
    try {
      viewer = token ? await findViewer(cms) : null;
      if (req.method !== 'GET' && req.method !== 'HEAD') throw new PortalError('method-not-allowed');
      requireAccess(access, viewer);
      const isLocked = Boolean(viewer?.lockedAt);
      const isRobot = req.method === 'HEAD' || ROBOT.test(req.headers['user-agent'] ?? '');
      const who = { viewer: isLocked && access === 'public' ? null : viewer, isLocked, isRobot };
      const path = resolvedUrl.split('?')[0] ?? '/';
      const data = await load?.({ cms, locale, query, ...who, allowFrame, path }).catch(
        async (error: unknown) => {
          // The error screen has the site's name too.
          if (error instanceof PortalError && !isOurFault(error)) await currentSettings(cms, locale);
          throw error;
        },
      );
      const site = await currentSettings(cms, locale);

      // Checked on every use, so a publish shows on the next load.
      res.setHeader(
        'Cache-Control',
        token || personal || secret || preview ? 'private, no-store' : 'no-cache',
      );
      res.setHeader('Vary', 'Cookie');
      if (preview) res.setHeader('X-Robots-Tag', 'noindex');
      return {
        props: {
          ...data,
          texts: await textsOf(locale, [...shellTexts, ...namespaces]),
          frame: { ...frameOf(locale, chrome, null, viewer), site, ...(preview && { preview: true }) },
        },
      };
    } catch (error) {
      if (error instanceof Redirect) return redirectTo(error.path, locale);
      if (failedWith(error, 'busy')) {
        // Next draws nothing once the reply has ended.
        sendBusyPage(req, res, Number(error.details.retryAfter), locale);
        return { props: {} };
      }
      if (failedWith(error, 'account-locked')) return redirectTo(paths.mySignIn, locale);
      if (failedWith(error, 'sign-in-required')) return redirectTo(paths.signIn(resolvedUrl), locale);
      return {
        props: {
          texts: await textsOf(locale, shellTexts),
          frame: {
            ...frameOf(locale, 'full', reportFailure(context, error, requestId), viewer),
            uncheckedSession: viewer === undefined,
          },
        },
      };
    }
  };
}

/** For the two error pages that Next renders at build time, when there is no CMS. */
export const loadStaticFailure =
  (code: ErrorCode): GetStaticProps =>
  async (context) => {
    const locale = localeOrDefault(context.locale);
    return {
      props: {
        texts: await textsOf(locale, SHELL_NAMESPACES),
        frame: frameOf(locale, 'full', { code, requestId: null }),
      },
    };
  };
