import { readdirSync, readFileSync } from 'node:fs';

const MS_A_TICK = 10;

export const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

const statOf = (pid: number | string) =>
  readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');

/** The processor time of all of a process's threads so far, from Linux's /proc. */
function cpuMs(pid: number) {
  const fields = statOf(pid);
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

/** What the processes spend on each unit of `work`, which returns how many units it did. */
export async function cpuMsEach(pids: number[], work: () => Promise<number>) {
  const total = () => sum(pids.map(cpuMs));
  const before = total();
  const count = await work();
  return (total() - before) / count;
}

/** Resident memory. A process that has ended, and has not been collected yet, has none. */
export const megabytes = (pid: number) =>
  (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) * 1024) / 1e6;

const parentOf = (pid: string) => {
  try {
    return Number(statOf(pid)[1]);
  } catch {
    return 0;
  }
};

/** The processes that this one has started, such as the CMS's PDF worker. */
export const childrenOf = (pid: number) =>
  readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && parentOf(name) === pid)
    .map(Number);

/** With the children, living or ended. */
export function familyCpuMs(pid: number) {
  const ended = statOf(pid).slice(13, 15).map(Number);
  return { own: cpuMs(pid), children: sum(childrenOf(pid).map(cpuMs)) + sum(ended) * MS_A_TICK };
}

export const familyMegabytes = (pids: number[]) =>
  sum(pids.flatMap((pid) => [pid, ...childrenOf(pid)]).map(megabytes));

/** The main threads' time so far, which Linux counts finely enough for one request. */
export const mainThreadMs = (pids: number[]) =>
  sum(pids.map((pid) => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6));
