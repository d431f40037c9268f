import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readEnvironment, SETTING_NAMES } from '@shared/environment';
import { DEFAULT_PORTS, freePorts } from '@/scripts/setup/ports.cjs';
import { fromRoot } from '@/scripts/setup/stamps.cjs';

test('a port is given out once, however long its server takes to open it', async () => {
  const ports = [];
  for (let round = 0; round < 40; round += 1) ports.push(...(await freePorts(10)));
  expect(new Set(ports).size).toBe(400);
});

test('the ports checked before the first install are the default settings', () => {
  expect(readEnvironment({})).toMatchObject(DEFAULT_PORTS);
});

test('every setting is in the manual', () => {
  const manual = readFileSync(fromRoot('docs/operators/settings.md'), 'utf8');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('a server’s own children, such as that of `next dev`, are not tied to the launcher', () => {
  const preload = ['--require', require.resolve('../../../scripts/portal/exit-with-parent.cjs')];
  const inherited = execFileSync(process.execPath, [
    ...preload,
    '--no-warnings',
    '-p',
    'process.execArgv[0]',
  ]);
  expect(String(inherited).trim()).toBe('--no-warnings');
});
