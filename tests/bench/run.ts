import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import which from 'which';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import { Failure, step } from '../../scripts/setup/tasks.cjs';
import { hasSharedData, NO_SHARED_DATA } from '../support/shared-data';
import { escoData, type Stage, startStage } from './catalogues';
import { largeData } from './large/data';
import { againstRelease } from './measures/against-release';
import { assessment } from './measures/assessment';
import { catalogueApi } from './measures/catalogue-api';
import { classNeeds } from './measures/class-needs';
import { clusterUnderLoad } from './measures/cluster';
import { cvFiles } from './measures/cv';
import { endurance } from './measures/endurance';
import { everything } from './measures/everything';
import { freeTimes } from './measures/free-times';
import { escoImport } from './measures/import';
import { lighthouse } from './measures/lighthouse';
import { nextCareers } from './measures/next-careers';
import { throughNginx } from './measures/nginx';
import { pageCpu } from './measures/page-cpu';
import { resultsDay } from './measures/results-day';
import { schoolLesson } from './measures/school';
import { scriptSize } from './measures/script-size';
import { searchAndMatching } from './measures/search';
import { sheets } from './measures/sheets';
import { duringSignIns } from './measures/sign-ins';
import type { Figure } from './tools/figure';
import { familyMegabytes } from './tools/processes';

type IsWanted = (name: string) => boolean;
type Measures = Record<string, (stage: Stage, isWanted: IsWanted) => Promise<Figure[]>>;

const memoryNow = async ({ pids }: Stage) => [
  { name: 'Memory after these', measured: `${Math.round(familyMegabytes(pids()))} MB` },
];

const ON_ESCO: Measures = {
  search: searchAndMatching,
  moves: nextCareers,
  pages: pageCpu,
  api: catalogueApi,
  nginx: throughNginx,
  'sign-ins': duringSignIns,
  'results-day': resultsDay,
  release: againstRelease,
  lighthouse,
  script: scriptSize,
  memory: endurance,
  cv: cvFiles,
  'class-needs': classNeeds,
};
const ON_TENFOLD: Measures = { search: searchAndMatching, pages: pageCpu, memory: memoryNow };
const ALONE = {
  cluster: clusterUnderLoad,
  'free-times': freeTimes,
  import: escoImport,
  sheets,
  assessment,
  school: schoolLesson,
  everything,
};
const PARTS = [...Object.keys(ON_ESCO), 'tenfold', ...Object.keys(ALONE)];

const rows: string[] = [];

/** `lighthouse:jobs,home` is the part `lighthouse`, for the names that hold one of those words. */
const asked = new Map(
  process.argv.slice(2).map((text) => [text.split(':')[0], text.replace(/^[^:]*:?/, '').split(',')]),
);

async function record(part: string, measure: (isWanted: IsWanted) => Promise<Figure[]>, suffix = '') {
  const isWanted: IsWanted = (name) => (asked.get(part) ?? ['']).some((word) => name.includes(word));
  for (const { name, measured, target } of await step(`Measuring ${part}${suffix}`, () =>
    measure(isWanted),
  )) {
    if (target?.met === false) process.exitCode = 1;
    const verdict = target ? `${target.text}: ${target.met ? 'met' : '**missed**'}` : '';
    rows.push(`| ${name}${suffix} | ${measured} | ${verdict} |`);
    console.error(rows.at(-1));
  }
}

async function onStage(dataDir: string, measures: [string, Measures[string]][], suffix?: string) {
  const stage = await step('Starting the portal', () => startStage(dataDir));
  try {
    rows.push(`| Published professions${suffix ?? ''} | ${stage.professions.toLocaleString('en')} | |`);
    for (const [part, measure] of measures)
      await record(part, (isWanted) => measure(stage, isWanted), suffix);
  } finally {
    await stage.stop();
  }
}

async function onCatalogues(parts: string[]) {
  const chosen = Object.entries(ON_ESCO).filter(([part]) => parts.includes(part));
  await onStage(await step('Importing ESCO', escoData), chosen);
  if (!parts.includes('tenfold')) return;
  await onStage(
    await step('Making ten times the data', largeData),
    Object.entries(ON_TENFOLD),
    ', at ten times',
  );
}

async function main(named: string[]) {
  if (named.some((part) => !PARTS.includes(part))) throw new Failure(`Choose from: ${PARTS.join(', ')}`);
  if (!hasSharedData) throw new Failure(`The benchmark ${NO_SHARED_DATA}`);
  if (['wrk', '/usr/sbin/nginx'].some((program) => !which.sync(program, { nothrow: true })))
    throw new Failure("The benchmark needs Linux, and Debian's packages wrk and nginx.");
  const parts = named.length > 0 ? named : PARTS;
  // The larger catalogue's search is held against the smaller one's.
  if (parts.includes('tenfold')) parts.push('search');
  mkdirSync(fromRoot('test-results'), { recursive: true });

  if (parts.some((part) => !(part in ALONE))) await onCatalogues(parts);
  for (const [part, measure] of Object.entries(ALONE)) if (parts.includes(part)) await record(part, measure);

  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`;
  const report = [machine, '', '| What | Measured | Target |', '| --- | --- | --- |', ...rows].join('\n');
  writeFileSync(fromRoot('test-results/bench.md'), `${report}\n`);
  console.log(`\n${report}`);
}

main([...asked.keys()]).catch((error) => {
  console.error(error instanceof Failure ? error.message : error);
  process.exit(1);
});
