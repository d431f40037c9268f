import { addDays, dayOf, rangeAround } from '@shared/days';
import { startPortal, type TestPortal } from '../../support/portal';
import { newStudent } from '../accounts';
import { addAdvisors, FIELDS, WEEKS } from '../large/advisors';
import { type Figure, percentile, shown } from '../tools/figure';
import { timedGet } from '../tools/timed';

const [ADVISORS, ROUNDS, LIMIT_MS] = [100, 8, 50];

async function measure(portal: TestPortal): Promise<Figure[]> {
  await addAdvisors(portal, ADVISORS);
  const { from } = rangeAround(dayOf(new Date(), 'Asia/Muscat'), 'week');
  const week = (index: number) => `from=${addDays(from, index * 7)}&to=${addDays(from, index * 7 + 7)}`;
  const calls = {
    'every free slot of a week': (index: number) => `/api/time-slots?${week(index)}`,
    'a week as the booking page asks': (index: number) =>
      `/api/time-slots?${week(index)}&field=${FIELDS[0]}&distinct=true`,
    'the directory': () => '/api/advisors',
  };
  const figures: Figure[] = [];
  for (const [name, pathOf] of Object.entries(calls)) {
    const replies = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      // Someone new, so that nobody is slowed for asking without pause.
      const headers = { Authorization: `Bearer ${(await newStudent(portal)).token}` };
      for (let index = 1; index <= WEEKS; index += 1)
        replies.push(await timedGet(portal.cmsUrl + pathOf(index), headers));
    }
    const times = replies.map(({ ms }) => ms);
    const [p95, bytes] = [percentile(times, 0.95), Math.max(...replies.map((reply) => reply.bytes.length))];
    figures.push({
      name: `${ADVISORS} advisors, ${name}`,
      measured: `p95 ${shown(p95, 1)} ms, median ${shown(percentile(times, 0.5), 1)}, ${shown(bytes / 1024)} KB`,
      target: { text: `under ${LIMIT_MS} ms`, met: p95 < LIMIT_MS },
    });
  }
  return figures;
}

export async function freeTimes(): Promise<Figure[]> {
  const portal = await startPortal({ name: 'bench-free-times' });
  try {
    return await measure(portal);
  } finally {
    await portal.stop();
  }
}
