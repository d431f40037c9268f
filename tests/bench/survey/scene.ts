import { bodyOf } from '../../support/api';
import { createCast } from '../../support/browser/crawl/cast';
import { FAR_OFF, fillWithWork } from '../../support/class-work';
import { insidePortal } from '../../support/inside-cms';
import { shareOnly } from '../../support/portal';
import type { Stage } from '../catalogues';
import { pupilOf } from '../visits/pupil';

export const APPLICANT = { subjects: pupilOf(0).marks };

/** Gives a pupil marks and a drafted list, and returns its choices. */
async function giveMarksAndList({ api }) {
  bodyOf(await api.post('/api/pupil-record', { data: { agreed: true, grade: '12', ...APPLICANT } }));
  const draft = bodyOf(await api.post('/api/study-plan/list/draft', { data: { applicant: APPLICANT } }));
  const choices = draft.data.choices.slice(0, 12);
  bodyOf(await api.post('/api/study-plan/list', { data: { choices } }));
  return choices;
}

/** The crawl's people and records, with a class of `classSize` pupils, and the routes that the CMS has. */
export async function setScene(stage: Stage, classSize: number) {
  shareOnly(stage);
  const { people, records } = await createCast();
  const choices = await giveMarksAndList(people.student);
  await fillWithWork(records.schoolClass, classSize - 2);
  await records.schoolClass.send('POST', '/assignments', { task: 'tendencies', dueOn: FAR_OFF });
  const routes: string[] = await insidePortal(stage, ({ strapi }) =>
    strapi.server
      .listRoutes()
      .flatMap(({ methods, path }) => methods.filter((one) => one !== 'HEAD').map((one) => `${one} ${path}`)),
  );
  return { stage, people, records, choices, routes };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;
