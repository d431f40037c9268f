import { bodyOf } from '../../support/api';
import { takeScale } from '../../support/class-work';
import { createClass, enrol } from '../../support/classes';
import { createUser } from '../../support/people';

test('the home has what the routes of its parts give, and nothing of another person', async () => {
  const [pupil, other] = [await createUser(), await createUser()];
  const read = async (path: string) => bodyOf(await pupil.api.get(`/api/${path}`)).data;
  const [[job], [programme]] = [await read('jobs'), await read('academic-degrees')];
  await enrol(await createClass(), [pupil]);
  await takeScale(pupil, { I: 9 });
  const latest = await takeScale(pupil, { S: 9 });
  bodyOf(await pupil.api.put(`/api/favorites/${job.documentId}`));
  bodyOf(await pupil.api.post('/api/study-plan/shortlist', { data: { programme: programme.documentId } }));

  expect(await read('users/me/home')).toMatchObject({
    situation: await read('pupil-record'),
    classes: await read('my-classes'),
    classWork: await read('my-class-work'),
    admissionList: await read('study-plan/list/summary'),
    results: [{ documentId: latest.documentId }],
    favoriteCounts: [{ kind: 'jobs', count: 1 }],
    favoriteJobs: [job.slug],
  });
  expect(bodyOf(await other.api.get('/api/users/me/home')).data).toMatchObject({
    classWork: null,
    consultation: null,
    results: [],
    favoriteJobs: [],
    admissionList: { count: 0 },
    completeness: bodyOf(await other.api.get('/api/profile')).data.completeness,
  });
});
