import { signIn } from '../../support/people';
import { addAccounts } from '../accounts';
import type { Stage } from '../catalogues';
import { type Figure, percentile, shown, sideBySide } from '../tools/figure';
import { atRate, timedGet } from '../tools/timed';

const SECONDS = 8;
// Not a multiple of the sign-ins' rate, or each page would meet a sign-in at the same stage.
const PAGES_A_SECOND = 23;
const SIGN_INS_A_SECOND = 10;

export async function duringSignIns(stage: Stage): Promise<Figure[]> {
  const people = await addAccounts(stage, SIGN_INS_A_SECOND);

  async function pageP95() {
    const pages = await atRate(PAGES_A_SECOND, SECONDS, (index) =>
      timedGet(`${stage.url}/jobs${index % 2 ? `/${stage.slugs[index]}` : ''}`),
    );
    return percentile(
      pages.map(({ ms }) => ms),
      0.95,
    );
  }
  const signIns = () =>
    atRate(SIGN_INS_A_SECOND, SECONDS, (index) => signIn(people[index % people.length], stage));

  await Promise.all([pageP95(), signIns()]);
  const { calm, busy } = await sideBySide({
    calm: pageP95,
    busy: async () => (await Promise.all([pageP95(), signIns()]))[0],
  });
  return [
    {
      name: `Page p95 during ${SIGN_INS_A_SECOND} sign-ins a second`,
      measured: `${shown(busy / calm, 1)}× (${shown(busy, 1)} ms against ${shown(calm, 1)})`,
      target: { text: 'at most 2×', met: busy / calm <= 2 },
    },
  ];
}
