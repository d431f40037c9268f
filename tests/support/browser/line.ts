import { readFileSync } from 'node:fs';
import { createServer, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';

type State = 'up' | 'cut' | 'hanging';

/** A proxy between one browser and the portal. Unlike `setOffline`, it also cuts off the service worker. */
export async function startLine(portalUrl: string) {
  const buildId = readFileSync(fromRoot('.next/BUILD_ID'), 'utf8');
  let state: State = 'up';
  let release = buildId;
  /** What reached the portal. */
  const passed: { method: string; path: string; key?: string; viewer?: string; bytes: number }[] = [];

  const server = createServer((request, response) => {
    const url = new URL(request.url, portalUrl);
    if (state === 'cut' || url.origin !== portalUrl) return void request.socket.destroy();
    if (state === 'hanging') return;
    const isRenamed = release !== buildId;
    if (isRenamed && url.pathname.includes(buildId)) return void response.writeHead(404).end();

    const { method, headers } = request;
    if (isRenamed)
      for (const name of ['accept-encoding', 'if-none-match', 'if-modified-since']) delete headers[name];
    const onward = send(url.href.replace(release, buildId), { method, headers }, async (reply) => {
      let body = await buffer(reply).catch(() => Buffer.alloc(0));
      if (isRenamed) body = Buffer.from(body.toString('latin1').replaceAll(buildId, release), 'latin1');
      const [key, viewer] = [headers['idempotency-key'], headers['darbi-viewer']] as string[];
      passed.push({ method, path: url.pathname, key, viewer, bytes: body.length });
      response.writeHead(reply.statusCode, reply.headers).end(body);
    });
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));

  return {
    proxy: { server: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, bypass: '<-loopback>' },
    passed,
    set(next: State) {
      state = next;
      server.closeAllConnections();
    },
    /** From now on the portal seems to be another build. Gives that build's id. */
    newRelease: () => (release = [...buildId].reverse().join('')),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
