import { readFileSync } from 'node:fs';
import { waitFor } from './wait';

function read(pid: number, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // It has ended.
    return '';
  }
}

/** The fields after the program's name, so the state comes first. */
const statOf = (pid: number) => read(pid, 'stat').split(') ').at(-1).split(' ');

/** A process and its workers, from Linux's /proc. */
const familyOf = (pid: number) => [
  pid,
  ...read(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number),
];

/** Their processor time so far, with that of the workers that have ended. */
export const familyCpuMs = (pid: number) =>
  familyOf(pid)
    .flatMap((member) => statOf(member).slice(11, 15))
    .reduce((sum, ticks) => sum + Number(ticks) * 10, 0);

/** Ends a server that the test started, and its workers, with no chance to finish anything. */
export async function killFamily(pid: number) {
  // Stopped, it starts no worker meanwhile and collects none, so each id stays that worker's.
  process.kill(pid, 'SIGSTOP');
  const family = familyOf(pid);
  for (const member of family.toReversed()) process.kill(member, 'SIGKILL');
  await waitFor('the processes to end', () =>
    family.every((member) => ['', 'Z'].includes(statOf(member)[0])),
  );
}
