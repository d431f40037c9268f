import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import { daemon } from './daemon';

type Ports = Record<'plain' | 'redirect' | 'tls' | 'editors' | 'internal', number>;

/** nginx on deploy/nginx, with only addresses and paths changed, and a plain port beside the public one. */
export function nginxFor(
  folder: string,
  ports: Ports,
  cmsPorts: number[],
  webPorts: number[],
  moreLocations = '',
) {
  const [file, certificate, key] = ['nginx.conf', 'tls-certificate', 'tls-key'].map((name) =>
    path.join(folder, name),
  );
  cpSync(fromRoot('deploy/nginx'), folder, { recursive: true });
  // Started by root, its workers run as nobody.
  chmodSync(folder, 0o755);
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost';
  execFileSync('openssl', [...request.split(' '), '-out', certificate, '-keyout', key], { stdio: 'pipe' });

  const local = (port: number) => `127.0.0.1:${port}`;
  const changes = {
    '/tmp/': `${folder}/`,
    '/run/secrets/': `${folder}/`,
    'location /_next/static/': `${moreLocations}\nlocation /_next/static/`,
    'listen 8080': `listen ${local(ports.redirect)}`,
    'listen 8443': `listen ${local(ports.plain)}; listen ${local(ports.tls)}`,
    'listen 8081': `listen ${local(ports.editors)}`,
    'listen 8082': `listen ${local(ports.internal)}`,
    ...Object.fromEntries(cmsPorts.map((port, index) => [`172.30.0.${11 + index}:1337`, local(port)])),
    ...Object.fromEntries(webPorts.map((port, index) => [`172.30.0.${21 + index}:3000`, local(port)])),
  };
  let text = readFileSync(file, 'utf8');
  for (const [from, to] of Object.entries(changes)) text = text.replaceAll(from, to);
  if (/172\.30\.|listen \d+[ ;]/.test(text)) throw new Error('nginx.conf has an address with no stand-in.');
  writeFileSync(file, text);

  const command = ['/usr/sbin/nginx', '-e', 'stderr', '-c', file, '-g', 'daemon off;'];
  return { ...daemon('nginx', ports.plain, command), certificate: readFileSync(certificate) };
}
