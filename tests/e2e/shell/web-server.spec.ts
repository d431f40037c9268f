import { once } from 'node:events';
import { get } from 'node:http';
import type { Response } from '@playwright/test';
import { MAX_BYTES } from '@shared/limits';
import { ApiClient } from '../../support/api';
import { expect, test, visit } from '../../support/browser';
import { claiming, repeat, sendFrom, tally, uniqueAddress } from '../../support/clients';
import { connect } from '../../support/consultations';
import { uniqueEmail } from '../../support/inbox';
import { insidePortal } from '../../support/inside-cms';
import { createUser } from '../../support/people';
import { sharedPortal } from '../../support/portal';

/** The addresses that the CMS counts for the requests that it gets during `act`. */
async function addressesSeen(act: () => Promise<unknown>): Promise<Record<string, string>> {
  await insidePortal(sharedPortal(), ({ strapi, load }) => {
    const server = strapi.server.httpServer;
    const seen = {};
    const note = (req) =>
      (seen[req.url.split('?')[0]] = load('platform/http/client-address').clientAddress({ req }));
    server.prependListener('request', note).prependListener('upgrade', note);
    globalThis.stopNoting = () => server.off('request', note).off('upgrade', note) && seen;
  });
  await act();
  return insidePortal(sharedPortal(), () => globalThis.stopNoting());
}

test('the CMS knows the visitor’s own address for API calls, pages and sockets, whatever they claim', async () => {
  const { url } = sharedPortal();
  const [address, claims, person] = [uniqueAddress(), claiming('203.0.113.9'), await createUser()];
  const seen = await addressesSeen(async () => {
    for (const path of ['/api/sectors', '/jobs/pharmacist', '/sitemap.xml'])
      await sendFrom(address, url + path, undefined, claims);
    const api = new ApiClient({ ...person.portal, url: url.replace('localhost', '127.0.0.1') }, person.token);
    const { socket, ask } = await connect({ api }, { localAddress: address, extraHeaders: claims });
    expect(await ask('call:leave', {})).toEqual({ data: null });
    socket.close();
  });
  expect(seen).toMatchObject({
    '/api/sectors': address,
    '/api/jobs/pharmacist': address,
    '/api/sitemap': address,
    '/api/socket': address,
  });
});

test('a limit counts a client once, through either port, and leaves others alone', async () => {
  const { url, cmsUrl } = sharedPortal();
  const [address, email] = [uniqueAddress(), uniqueEmail()];
  const data = { name: 'سالم', email, phone: '91234567', type: 'technical', message: 'مرحبًا' };
  const replies = await repeat(8, (index) =>
    sendFrom(address, `${index % 2 ? url : cmsUrl}/api/contact-us`, { data }, claiming(`192.0.2.${index}`)),
  );
  expect(tally(replies)).toEqual({ 201: 5, 429: 3 });
  expect((await sendFrom(uniqueAddress(), `${url}/api/contact-us`, { data })).status).toBe(201);
});

test('pages and their scripts are compressed, and a page asks for no other page’s', async ({ page }) => {
  const fetched: Response[] = [];
  page.on('response', (response) => fetched.push(response));
  const html = await (await visit(page, '/faq')).text();
  const scripts = fetched.filter((response) => response.url().endsWith('.js'));
  expect(
    scripts.map((script) => new URL(script.url()).pathname).filter((path) => !html.includes(path)),
  ).toEqual([]);
  for (const response of [fetched[0], scripts[0]])
    expect(response.headers()['content-encoding']).toMatch(/gzip|br/);
  expect(scripts[0].headers()).toMatchObject({
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    'x-content-type-options': 'nosniff',
    vary: 'Accept-Encoding',
  });
  expect((await page.request.get(scripts[0].url(), { headers: { range: 'bytes=5-2' } })).status()).toBe(200);
});

test('only /api and /uploads reach the CMS, compressed, and with no body past the limit', async () => {
  for (const path of ['/admin/init', '/api/../admin/init', '/api/%2e%2e/admin/init']) {
    // Not fetch, which would tidy the path.
    const seen = await addressesSeen(async () =>
      (await once(get(sharedPortal().url, { path }), 'response'))[0].resume(),
    );
    expect(Object.keys(seen).filter((reached) => reached.includes('admin'))).toEqual([]);
  }
  const { api } = await createUser();
  expect((await api.get('/api/jobs')).headers.get('content-encoding')).toMatch(/gzip|br/);
  const { status, body } = await api.post('/api/personal-files/resume', Buffer.alloc(MAX_BYTES.request + 1));
  expect([status, body.error.code]).toEqual([413, 'too-large']);
  expect(body.error.details).toEqual({ maxBytes: 21 * 1024 * 1024 });
});
