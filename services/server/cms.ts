import type { IncomingMessage } from 'node:http';
import axios from 'axios';
import { ADDRESS_HEADER, FORWARDING_KEY_HEADER } from '@shared/forwarding';
import type { Locale } from '@shared/locales';
import { REQUEST_ID_HEADER } from '@shared/log';
import { GUEST_COOKIE } from '@shared/scales';
import { SETTINGS_STAMP_HEADER } from '@shared/site';
import { type Cms, createCms } from '../cms';
import { cmsUrl } from './settings';

const TIMEOUT_MS = 8000;

interface Caller {
  /** The visitor's request. The CMS counts its calls against their address. */
  req: IncomingMessage;
  token?: string;
  /** The cookie that opens a visitor's results. */
  guest?: string;
  /** The page's id, under which the CMS logs the calls made for it. */
  requestId?: string;
  /** A token whose draft the catalogue's replies show as if it were published. */
  preview?: string;
}

export interface ServerCms extends Cms {
  /** Names the site settings as they were when the latest reply began. */
  settingsStamp: () => string | undefined;
}

export function serverCms(locale: Locale, { req, token, guest, requestId, preview }: Caller): ServerCms {
  const headers = {
    Authorization: token && `Bearer ${token}`,
    Cookie: guest && `${GUEST_COOKIE}=${guest}`,
    [REQUEST_ID_HEADER]: requestId,
    [ADDRESS_HEADER]: req.headers[ADDRESS_HEADER],
    [FORWARDING_KEY_HEADER]: req.headers[FORWARDING_KEY_HEADER],
  };
  let stamp: string | undefined;

  const cms = createCms(async (request) => {
    const reply = await axios.request({
      baseURL: `${cmsUrl()}/api`,
      timeout: TIMEOUT_MS,
      proxy: false,
      maxRedirects: 0,
      headers,
      ...request,
      params: { ...request.params, preview },
    });
    stamp = reply.headers[SETTINGS_STAMP_HEADER] as string | undefined;
    return reply;
  }, locale);
  return { ...cms, settingsStamp: () => (preview ? undefined : stamp) };
}
