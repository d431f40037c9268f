import { type AccessTable, type Cast, ownerOnly, signedIn } from '../../support/access';
import { bodyOf } from '../../support/api';
import { formWith, pdfOf, upload } from '../../support/files';
import { PASSWORD } from '../../support/people';
import { tendenciesAnswers } from '../../support/seed';

const language = { language: 'Arabic', fluency: 'native' };

async function ownersEntry({ owner }: Cast) {
  const before = bodyOf(await owner.api.post('/api/profile-entries/languages', { data: language })).data;
  return {
    params: { list: 'languages', documentId: before.languages.at(-1).documentId },
    untouched: async () => expect((await owner.api.get('/api/profile')).body.data).toEqual(before),
  };
}

async function ownersFile({ owner }: Cast) {
  const { documentId } = await upload(owner, 'resume');
  return {
    params: { documentId },
    untouched: async () =>
      expect((await owner.api.get(`/api/personal-files/${documentId}`)).status).toBe(200),
  };
}

async function ownersResult({ owner }: Cast) {
  const data = { gender: 'female', grade: '10', answers: tendenciesAnswers({ I: 9 }) };
  const { documentId } = bodyOf(await owner.api.post('/api/scales/tendencies/attempts', { data })).data;
  return {
    params: { documentId },
    untouched: async () =>
      expect((await owner.api.get(`/api/scale-attempts/${documentId}`)).status).toBe(200),
  };
}

async function ownersFavorite({ owner }: Cast) {
  const [{ documentId }] = bodyOf(await owner.api.get('/api/jobs')).data;
  bodyOf(await owner.api.put(`/api/favorites/${documentId}`));
  return {
    params: { documentId },
    untouched: async () =>
      expect((await owner.api.get('/api/users/me')).body.favorites).toEqual([documentId]),
  };
}

export default {
  'GET /api/profile': { statuses: signedIn() },
  'PUT /api/profile/:section': {
    statuses: signedIn(),
    prepare: async ({ owner }) => ({
      params: { section: 'about' },
      body: { data: { goals: 'Written by another', userId: owner.id, id: owner.id } },
      untouched: async () => expect((await owner.api.get('/api/profile')).body.data.goals).toBe(''),
    }),
  },
  'POST /api/profile-entries/:list': {
    statuses: signedIn(201),
    params: { list: 'languages' },
    body: { data: language },
  },
  'PUT /api/profile-entries/:list/:documentId': {
    statuses: ownerOnly(),
    body: { data: { ...language, fluency: 'basic' } },
    prepare: ownersEntry,
  },
  'DELETE /api/profile-entries/:list/:documentId': { statuses: ownerOnly(), prepare: ownersEntry },
  'POST /api/personal-files/:purpose': {
    statuses: signedIn(201),
    params: { purpose: 'resume' },
    body: formWith(pdfOf(), 'cv.pdf'),
  },
  'GET /api/personal-files/:documentId': { statuses: ownerOnly(), prepare: ownersFile },
  'DELETE /api/personal-files/:documentId': { statuses: ownerOnly(), prepare: ownersFile },
  'GET /api/scale-attempts': { statuses: signedIn() },
  'DELETE /api/scale-attempts/:documentId': { statuses: ownerOnly(), prepare: ownersResult },
  'GET /api/users/me/home': { statuses: signedIn() },
  'GET /api/users/me/data': { statuses: signedIn(), ownCast: true },
  'POST /api/users/me/deletion': {
    statuses: signedIn(),
    ownCast: true,
    prepare: async ({ owner }) => ({
      body: { confirmation: PASSWORD, id: owner.id },
      untouched: async () => expect((await owner.api.get('/api/users/me')).status).toBe(200),
    }),
  },
  'GET /api/favorites': { statuses: signedIn() },
  'PUT /api/favorites/:documentId': { statuses: signedIn(), prepare: ownersFavorite },
  'DELETE /api/favorites/:documentId': { statuses: signedIn(), prepare: ownersFavorite },
} satisfies AccessTable;
