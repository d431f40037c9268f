import { createRequire } from 'node:module';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { repeat } from '../../support/clients';
import { PASSWORD } from '../../support/people';
import { REAL_HASH } from '../accounts';
import { shown } from './figure';
import { familyCpuMs } from './processes';

const { compareSync } = createRequire(fromRoot('cms/package.json'))('@node-rs/bcrypt');

const STUDENTS_AT_ONCE = 4;
const HASHES = 5;

/** The CMS's threads cannot be told apart, so the same library checks the same hash here. */
function bcryptMs() {
  const before = process.cpuUsage();
  for (let index = 0; index < HASHES; index += 1) compareSync(PASSWORD, REAL_HASH);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / HASHES;
}

/** The processor time of each of `count` visits, which sign in once. */
export async function visitCpu([cms, web]: number[], count: number, visit: () => Promise<unknown>) {
  const read = () => {
    const { own, children } = familyCpuMs(cms);
    return [familyCpuMs(web).own, own, children];
  };
  const before = read();
  await repeat(count, visit, STUDENTS_AT_ONCE);
  const [inWeb, inCms, pdf] = read().map((ms, index) => (ms - before[index]) / count);
  const bcrypt = bcryptMs();
  return { total: inWeb + inCms + pdf, web: inWeb, bcrypt, cms: inCms - bcrypt, pdf };
}

type Cost = Awaited<ReturnType<typeof visitCpu>>;

export const middleOf = (costs: Cost[]) => costs.toSorted((a, b) => a.total - b.total)[costs.length >> 1];

export const shownCost = ({ total, web, bcrypt, cms, pdf }: Cost) =>
  `${shown(total)} ms: web ${shown(web)}, bcrypt ${shown(bcrypt)}, the rest of the CMS ${shown(cms + pdf)}` +
  (pdf >= 1 ? `, of which the PDF worker ${shown(pdf)}` : '');
