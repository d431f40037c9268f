import { readFileSync } from 'node:fs';

const MS_A_TICK = 10;

/** The processor time of all of a process's threads so far, from Linux's /proc. */
function cpuMs(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

/** What the processes spend on each unit of `work`, which returns how many units it did. */
export async function cpuMsEach(pids: number[], work: () => Promise<number>) {
  const total = () => pids.reduce((sum, pid) => sum + cpuMs(pid), 0);
  const before = total();
  const count = await work();
  return (total() - before) / count;
}

/** Resident memory. A process that has ended, and has not been collected yet, has none. */
export const megabytes = (pid: number) =>
  (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) * 1024) / 1e6;
