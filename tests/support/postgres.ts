import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { freePorts } from '../../scripts/setup/ports.cjs';
import { removeFolder, scratchFolder } from './portal';
import { killFamily } from './process-family';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function programFolder() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folder = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => path.join(DEBIAN_VERSIONS, version, 'bin'))
    .find((candidate) => existsSync(path.join(candidate, 'initdb')));
  if (!folder) throw new Error('The cluster tests need PostgreSQL: apt-get install postgresql');
  return folder;
}

/** PostgreSQL refuses to run as root, so root runs it as the package's own user. */
function owner() {
  if (process.getuid() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A server of the test's own, on loopback and a scratch folder. Call `stop` when done. */
export async function startPostgres() {
  const [programs, user] = [programFolder(), owner()];
  const folder = scratchFolder();
  const data = path.join(folder, 'data');
  const [port] = await freePorts(1);
  const run = (program: string, ...args: string[]) =>
    execFileSync(path.join(programs, program), ['--pgdata', data, ...args], {
      cwd: folder,
      stdio: 'pipe',
      ...user,
    });

  if (user) chownSync(folder, user.uid, user.gid);
  run('initdb', '--username=darbi', '--auth=trust', '--encoding=UTF8', '--locale=C.UTF-8', '--no-sync');
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off`;
  const start = () =>
    run('pg_ctl', '--options', options, '--log', path.join(folder, 'log'), '--wait', 'start');
  const crash = () => run('pg_ctl', '--mode=immediate', '--wait', 'stop');
  const lock = path.join(data, 'postmaster.pid');
  const pid = () => parseInt(readFileSync(lock, 'utf8'));
  start();

  return {
    url: `postgres://darbi@127.0.0.1:${port}/postgres`,
    /** Ends it with no checkpoint, so that `start` has to recover from the write-ahead log. */
    crash,
    pid,
    async kill() {
      await killFamily(pid());
      // A container's restart clears these. Here the dead server's id can linger, where nothing collects orphans.
      for (const file of [lock, path.join(folder, `.s.PGSQL.${port}.lock`)]) rmSync(file);
    },
    start,
    stop() {
      if (existsSync(lock)) crash();
      removeFolder(folder);
    },
  };
}
