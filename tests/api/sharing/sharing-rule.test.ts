import { BRIEF_PARTS } from '@shared/brief';
import { adminClient } from '../../support/admin';
import { bodyOf } from '../../support/api';
import { createClass, createPupil } from '../../support/classes';
import { confirmedPair } from '../../support/consultations';
import { saveSection } from '../../support/cv';
import { inDatabase } from '../../support/database';
import { linkGuardian } from '../../support/family';
import { insidePortal } from '../../support/inside-cms';
import { createUser } from '../../support/people';
import { tendenciesAnswers } from '../../support/seed';

const EVERYTHING = { results: true, marks: true, shortlist: true };
const SCHOOLING = { agreed: true, grade: '12', subjects: { physics: 91, chemistry: 85 } };
let editor, open, reserved;

beforeAll(async () => {
  editor = await adminClient(undefined, 'admin');
  const publish = async (title, audiences = '') => {
    const { documentId } = await editor.create('academic-degree', { title, audiences });
    await editor.publish('academic-degree', documentId);
    return documentId;
  };
  open = [await publish('First for all'), await publish('Second for all')];
  reserved = [];
  for (const audience of ['low-income', 'social-security', 'disability'])
    reserved.push(await publish(`Kept ${reserved.length}`, audience));
});

afterAll(async () => {
  for (const documentId of [...open, ...reserved]) await editor.delete('academic-degree', documentId);
});

async function take({ api }, form, scores) {
  const data = { gender: 'female', grade: '12', answers: tendenciesAnswers(scores, form) };
  return bodyOf(await api.post(`/api/scales/${form}/attempts`, { data })).data.documentId;
}

/** All that a guardian and an advisor can fetch of this pupil, but for ids and times. */
async function seenByOthers({ forms, list, audiences, asScored = undefined }) {
  const { student, advisor, booking } = await confirmedPair(undefined, { shares: BRIEF_PARTS });
  let result;
  for (const form of forms) result = await take(student, form, { I: 8, S: 4, C: 2 });
  if (asScored)
    await inDatabase(student.portal, (db) =>
      db('scale_attempts').where({ document_id: result }).update(asScored),
    );
  bodyOf(await student.api.post('/api/pupil-record', { data: { ...SCHOOLING, audiences } }));
  for (const programme of list)
    bodyOf(await student.api.post('/api/study-plan/shortlist', { data: { programme } }));
  const { guardian, documentId } = await linkGuardian(student, EVERYTHING);

  const seen = [];
  for (const query of [{ locale: 'ar' }, { locale: 'en' }])
    seen.push(
      bodyOf(await guardian.api.get('/api/family', { query })).data.wards[0],
      bodyOf(await guardian.api.get(`/api/scale-attempts/${result}`, { query })).data,
      bodyOf(await advisor.api.get(`/api/consultations/${booking.documentId}/student`, { query })).data,
    );
  expect(bodyOf(await student.api.get(`/api/scale-attempts/${result}`)).data.scale).toBe(forms.at(-1));
  return JSON.stringify(seen)
    .replaceAll(result, 'result')
    .replaceAll(student.email, 'email')
    .replaceAll(documentId, 'link')
    .replace(/"takenAt":"[^"]+"/g, '"takenAt":""');
}

test('pupils who differ only in income and disability look the same to a guardian and an advisor', async () => {
  const plain = await seenByOthers({ forms: ['itsn-general'], list: open, audiences: [] });
  expect(JSON.parse(plain)[0]).toMatchObject({
    results: [{ scale: 'itsn', interests: { profile: { I: 1, S: 0.5, C: 0.25, R: 0 } } }],
    marks: { grade: '12', average: 88, kind: 'expected', subjects: [{}, {}] },
    shortlist: [
      { documentId: open[0], position: 1 },
      { documentId: open[1], position: 2 },
    ],
  });

  expect(
    await seenByOthers({
      forms: ['itsn-general', 'itsn-visually-impaired'],
      list: [reserved[0], open[0], reserved[1], open[1]],
      audiences: ['low-income', 'social-security'],
    }),
  ).toBe(plain);

  // As if editors had given the form more items, and a norm table and bands of its own.
  const points = { R: 0, I: 11, A: 0, S: 6, E: 0, C: 3 };
  const standing = { comparedWith: { title: 'Blind pupils' }, levels: { I: { percentile: 80, band: null } } };
  const asScored = {
    scores: JSON.stringify(
      Object.fromEntries(Object.entries(points).map(([code, score]) => [code, { score, min: 0, max: 11 }])),
    ),
    standings: JSON.stringify({ ar: standing, en: standing }),
  };
  expect(
    await seenByOthers({
      forms: ['itsn-blind'],
      list: [...open, reserved[2]],
      audiences: ['disability'],
      asScored,
    }),
  ).toBe(plain);
});

test('a pupil with nothing but what is private looks like one with nothing', async () => {
  const [empty, discreet] = [await createUser(), await createUser()];
  bodyOf(await discreet.api.post('/api/pupil-record', { data: { agreed: true, audiences: ['disability'] } }));
  bodyOf(await discreet.api.post('/api/study-plan/shortlist', { data: { programme: reserved[2] } }));
  const seen = [];
  for (const pupil of [empty, discreet]) {
    const { guardian } = await linkGuardian(pupil, EVERYTHING);
    seen.push({ ...bodyOf(await guardian.api.get('/api/family')).data.wards[0], documentId: '' });
  }
  expect(seen[1]).toEqual(seen[0]);
});

test('marks are not shared until the pupil says so, on a link from before the switch too', async () => {
  const pupil = await createUser();
  await pupil.api.post('/api/pupil-record', { data: SCHOOLING });
  const { guardian, documentId, link } = await linkGuardian(pupil, { results: true });
  const ward = async () => bodyOf(await guardian.api.get('/api/family')).data.wards[0];
  expect(await ward()).toMatchObject({ marks: null, sharing: { marks: false } });

  const sharing = JSON.stringify({ results: true, shortlist: true, consultations: true });
  await inDatabase(pupil.portal, (db) =>
    db('guardian_links').where({ document_id: documentId }).update({ sharing }),
  );
  expect(await ward()).toMatchObject({ marks: null, sharing: { marks: false } });

  await pupil.api.put(`${link}/sharing`, { data: { marks: true, keepOthers: true } });
  expect((await ward()).marks.average).toBe(88);
  await pupil.api.delete('/api/pupil-record');
  expect((await ward()).marks).toMatchObject({ average: null, subjects: [] });
});

test('the counsellor and the advisor see a minor’s CV without what would reach the child', async () => {
  const schoolClass = await createClass();
  const pupil = await createPupil(schoolClass);
  await saveSection(pupil, 'about', { profession: 'Call ٩١٢٣٤٥٦٧', biography: 'Write to me@example.com' });
  const file = bodyOf(
    await schoolClass.counsellor.api.get(`${schoolClass.path}/pupils/${pupil.membership}`),
  ).data;
  expect(JSON.stringify(file.view.cv)).toContain('Write to […]');
  expect(file.view.cv.headline).toBe('Call […]');
  expect(bodyOf(await pupil.api.get('/api/question-attachments')).data.cv).toEqual(file.view.cv);
});

test('a link that the other person has ended can be ended again', async () => {
  const pupil = await createUser();
  const { guardian, link } = await linkGuardian(pupil, EVERYTHING);
  bodyOf(await pupil.api.delete(link));
  expect(bodyOf(await guardian.api.delete(link)).data.wards).toEqual([]);
});

test('400 people take as many queries as one', async () => {
  const pupil = await createUser();
  await take(pupil, 'itsn-blind', { I: 8 });
  await pupil.api.post('/api/pupil-record', { data: SCHOOLING });
  const [one, many] = await insidePortal(
    pupil.portal,
    async ({ strapi, load }, id) => {
      const counts = [];
      for (const userIds of [[id], Array.from({ length: 400 }, (_, n) => id + n)]) {
        let count = 0;
        const note = ({ sql }) => (count += Number(/scale_attempts|pupil_records/.test(sql)));
        strapi.db.connection.on('query', note);
        await load('api/sharing/index').sharedViewsOf(userIds, ['results', 'marks'], 'ar');
        strapi.db.connection.off('query', note);
        counts.push(count);
      }
      return counts;
    },
    pupil.id,
  );
  expect([one, many]).toEqual([3, 3]);
});
