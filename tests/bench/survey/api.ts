import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { type AccessTable, type Cast, type Row } from '../../support/access';
import { ApiClient } from '../../support/api';
import { createClass, createCounsellor, enrol } from '../../support/classes';
import { createConsultant } from '../../support/people';
import { newStudent } from '../accounts';
import { calling, type Probe } from './probe';
import { realCalls } from './real-calls';
import type { Scene } from './scene';

const FOLDER = fromRoot('tests/api/access');

async function newCast({ stage }: Scene): Promise<Cast> {
  const [owner, schoolClass] = [await newStudent(stage), await createClass()];
  await enrol(schoolClass, [owner]);
  const { counsellor } = schoolClass;
  const colleague = await createCounsellor({ schoolId: counsellor.schoolId });
  return { owner, other: owner, consultant: await createConsultant(), counsellor, colleague };
}

const callerOf = ({ statuses }: Row) =>
  (['owner', 'counsellor', 'consultant'] as const).find((caller) => statuses[caller] < 400) ?? 'owner';

/** Each route under /api, as its row in the table of access calls it, unless `realCalls` has a call with more work. */
export function apiProbes(scene: Scene): Probe[] {
  const real = realCalls(scene);
  const probes = readdirSync(FOLDER).flatMap((file) => {
    const table: AccessTable = createRequire(__filename)(`${FOLDER}/${file}`).default;
    let shared: Promise<Cast>;
    return Object.entries(table).map(([name, row]) => ({
      name,
      async arrange() {
        if (name in real) {
          const { as = { api: new ApiClient() }, ...call } = await real[name]();
          return calling(as, name, call);
        }
        async function callAs(people: Promise<Cast>) {
          const cast = await people;
          return calling(cast[callerOf(row)], name, { ...row, ...(await row.prepare?.(cast)) });
        }
        if (row.ownCast) return callAs(newCast(scene));
        // Many calls fill a person's allowance of classes or files, and then others take over.
        return callAs((shared ??= newCast(scene))).catch(() => callAs((shared = newCast(scene))));
      },
    }));
  });
  const names = probes.map(({ name }) => name);
  const unlisted = [...scene.routes.filter((route) => route.includes(' /api/')), ...Object.keys(real)].filter(
    (route) => !names.includes(route),
  );
  if (unlisted.length > 0) throw new Error(`tests/api/access has no row for ${unlisted.join(', ')}`);
  return probes;
}
