import { ApiClient, bodyOf } from '../../support/api';
import { unzip } from '../../support/files';
import { insidePortal } from '../../support/inside-cms';
import { createUser, PASSWORD } from '../../support/people';
import { seedOf } from '../../support/seed';

const api = new ApiClient();
const read = async (path, query = {}) => bodyOf(await api.get(`/api/${path}`, { query })).data;
const slugsOf = (entries) => entries.map(({ slug }) => slug);

test.each([
  ['courses', 'courses', 25],
  ['mentorships', 'workExperiences', 8],
])(
  'starter %s are bilingual, lead somewhere, and show on their skills and professions',
  async (kind, list, count) => {
    expect(seedOf(kind)).toHaveLength(count);
    for (const { slug, futureSkills, jobs } of seedOf(kind)) {
      for (const locale of ['ar', 'en'])
        expect(await read(`${kind}/${slug}`, { locale })).toMatchObject({
          lang: locale,
          website: expect.stringMatching(/^https:/),
        });
      for (const page of [
        ...futureSkills.map((skill) => `future-skills/${skill}`),
        ...jobs.map((job) => `jobs/${job}`),
      ])
        expect(slugsOf((await read(page))[list])).toContain(slug);
    }
  },
);

test('every starter skill has a course', () => {
  const taught = seedOf('courses').flatMap(({ futureSkills }) => futureSkills);
  expect(slugsOf(seedOf('future-skills')).filter((slug) => !taught.includes(slug))).toEqual([]);
});

test('courses in the reader’s language come first, and filters and search narrow them', async () => {
  expect((await read('courses', { locale: 'ar' }))[0].language).toBe('ar');
  expect((await read('courses', { locale: 'en' }))[0].language).toBe('en');
  expect(slugsOf(await read('courses', { skill: 'programming', language: 'en' }))).toEqual(['cs50x']);
  expect(slugsOf(await read('courses', { q: 'التصوير' }))[0]).toBe('introduction-to-photography');
  expect(slugsOf(await read('mentorships', { q: 'kpmg' }))).toEqual(['kpmg-audit']);
  expect(await read('coursera-courses')).toEqual([]);
});

test('my courses are kept once each, exported, and erased with the account', async () => {
  const person = await createUser();
  const { documentId, title } = await read('courses/cs50x');
  const path = `/api/my-courses/${documentId}`;
  const replies = await Promise.all(Array.from({ length: 5 }, () => person.api.put(path)));
  expect(replies.map(({ status }) => status)).toEqual(Array(5).fill(200));
  await person.api.put(path, { data: { completed: true } });
  await person.api.put(path);
  expect((await person.api.get('/api/my-courses')).body.data).toMatchObject([
    { course: { title }, status: 'saved', completed: true },
  ]);
  expect((await person.api.put('/api/my-courses/unknown')).status).toBe(404);

  const { 'data.json': data } = unzip((await person.api.get('/api/users/me/data')).bytes);
  expect(JSON.parse(data.toString()).courses).toMatchObject([{ title, completed: true, consentedAt: null }]);

  bodyOf(await person.api.post('/api/users/me/deletion', { confirmation: PASSWORD }));
  const left = await insidePortal(
    person.portal,
    ({ strapi }, userId) => strapi.db.query('api::training.my-course').count({ where: { userId } }),
    person.id,
  );
  expect(left).toBe(0);
});
