// The portal's one port: Next renders the pages, and /api and /uploads go to the CMS.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import next from 'next';
import { builtFiles } from './built-files';
import { compress } from './compression';
import { claimForCms, forwardRequest, forwardSocket } from './forward';
import { startMetrics } from './metrics';
import { capacity, inTurn } from './pages';
import { nameVisitor } from './visitor';

const dev = process.env.NODE_ENV === 'development';
const hostname = process.env.HOST ?? '127.0.0.1';
const port = Number(process.env.PORT ?? 3000);

// Next takes every WebSocket of the server that it is given, so it gets one that hears only its own.
const hotReloading = createServer();
const app = next({ dev, hostname, port, httpServer: hotReloading });
await app.prepare();
const renderPage = inTurn(app.getRequestHandler());
const serveBuilt = dev ? undefined : builtFiles();

function answer(request: IncomingMessage, response: ServerResponse): void {
  const address = nameVisitor(request);
  compress(request, response, () =>
    claimForCms(request) ? forwardRequest(request, response) : void renderPage(request, response, address),
  );
}

// Clients drop an idle connection first. After Node's own five seconds, a request can meet one that is just closing.
const server = createServer({ keepAliveTimeout: 10 * 60_000 }, (request, response) =>
  serveBuilt ? serveBuilt(request, response, () => answer(request, response)) : answer(request, response),
);

capacity.acceptFirst(server);

server.on('upgrade', (request, socket: Socket, head) => {
  nameVisitor(request);
  if (claimForCms(request)) forwardSocket(request, socket, head);
  else if (!dev || !hotReloading.emit('upgrade', request, socket, head)) socket.destroy();
});

// Next only logs an uncaught error, which would leave a process that listens nowhere.
server.on('error', (error) => {
  console.error(error.message);
  if (!server.listening) process.exit(1);
});
const { METRICS_HOST, METRICS_PORT } = process.env;
if (METRICS_PORT)
  await startMetrics(server, METRICS_HOST || '127.0.0.1', Number(METRICS_PORT)).catch((error: unknown) => {
    console.error(`METRICS_PORT cannot be opened on METRICS_HOST: ${String(error)}`);
    process.exit(1);
  });
// Node's own 511 waiting connections are too few for a rush, and one that is dropped gets no answer at all.
server.listen({ port, host: hostname, backlog: 4096 });

async function stop(): Promise<void> {
  // A connection that is answering now would otherwise stay open, idle, and hold up the stop.
  setInterval(() => server.closeIdleConnections(), 100).unref();
  // Hot reloading's sockets never end, so only a real site waits for its last replies.
  if (!dev) await new Promise((closed) => server.close(closed));
  await app.close();
  process.exit(0);
}
let stopping: Promise<void> | undefined;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= stop()));
