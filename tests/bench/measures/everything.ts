import { writeFileSync } from 'node:fs';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { step } from '../../../scripts/setup/tasks.cjs';
import { removeFolder, scratchFolder } from '../../support/portal';
import { startStage } from '../catalogues';
import { largeData } from '../large/data';
import { adminProbes } from '../survey/admin';
import { apiProbes } from '../survey/api';
import { commandProbes, timerProbes } from '../survey/commands';
import { pageProbes } from '../survey/pages';
import { time, type Timing } from '../survey/probe';
import { setScene } from '../survey/scene';
import { type Figure, shown } from '../tools/figure';

const TABLE = 'test-results/bench-everything.md';
const WORST = 10;

type IsWanted = (name: string) => boolean;

async function survey(source: string | undefined, classSize: number, isWanted: IsWanted) {
  const [stage, scratch] = [await startStage(source), scratchFolder()];
  const timings = new Map<string, Timing | Error>();
  timings.set('Command start, until search answers', {
    ms: stage.startMs,
    firstMs: stage.startMs,
    cpuMs: NaN,
  });
  try {
    const scene = await setScene(stage, classSize);
    // Those that remove content or accounts come last.
    const probes = [
      ...[...pageProbes(scene), ...apiProbes(scene), ...(await timerProbes(scene))],
      ...[...(await adminProbes(scene)), ...commandProbes(scene, scratch)],
    ];
    for (const probe of probes.filter(({ name }) => isWanted(name)))
      timings.set(probe.name, await time(probe, stage.pids()).catch((error: Error) => error));
    return timings;
  } finally {
    await stage.stop();
    removeFolder(scratch);
  }
}

const inMs = (ms: number) => (Number.isNaN(ms) ? '' : shown(ms, ms < 100 ? 1 : 0));

/** An error page is meant to answer as it does. */
const problemOf = (name: string, timing: Timing | Error) =>
  timing instanceof Error
    ? timing.message
    : timing.status >= 500 && name !== 'Page /500' && `status ${timing.status}`;

/** Every route, page, admin screen, timer and command, on the starter data and on ten times a usual size. */
export async function everything(isWanted: IsWanted): Promise<Figure[]> {
  const source = await step('Making ten times the data', largeData);
  const small = await survey(undefined, 40, isWanted);
  const large = await survey(source, 400, isWanted);

  const failed = [...small, ...large].filter(([name, timing]) => problemOf(name, timing));
  const rows = [...large]
    .filter(([name]) => !failed.some(([other]) => other === name))
    .map(([name, timing]) => ({ name, before: small.get(name) as Timing | undefined, ...(timing as Timing) }))
    .map((row) => ({ ...row, growth: row.before ? `${shown(row.ms / row.before.ms, 1)}×` : '' }))
    .sort((a, b) => b.ms - a.ms);

  const lines = [
    [
      'What',
      'Status',
      'Starter, ms',
      'Ten times, ms',
      'Growth',
      'Its first call, ms',
      'Its main-thread CPU, ms',
    ],
    Array(7).fill('---'),
    ...rows.map(({ name, status = '', before, ms, growth, firstMs, cpuMs }) => [
      ...[name, status, inMs(before?.ms ?? NaN), inMs(ms), growth, inMs(firstMs), inMs(cpuMs)],
    ]),
  ];
  writeFileSync(fromRoot(TABLE), lines.map((cells) => `| ${cells.join(' | ')} |\n`).join(''));

  const worstOf = (isCommand: boolean) =>
    rows
      .filter(({ name }) => name.startsWith('Command') === isCommand)
      .slice(0, WORST)
      .map(({ name, before, ms, growth }) => ({
        name: `\`${name}\``,
        measured:
          `${inMs(ms)} ms at ten times` + (before ? `, ${growth} the starter data's ${inMs(before.ms)}` : ''),
      }));
  const refused = rows.filter(({ name, status }) => status >= 400 && !name.startsWith('Page'));
  return [
    {
      name: 'Routes, pages, admin requests, timers and commands',
      measured: [
        `${rows.length} timed, ${refused.length} of them only as a refusal. All are in ${TABLE}`,
        ...failed.map(
          ([name, timing]) => `${name} failed: ${String(problemOf(name, timing)).replace(/\s+/g, ' ')}`,
        ),
      ].join('. '),
      target: { text: 'none fails', met: failed.length === 0 },
    },
    ...worstOf(false),
    ...worstOf(true),
  ];
}
