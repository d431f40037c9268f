import { randomUUID } from 'node:crypto';
import { ApiClient } from '../../support/api';
import { whileCrowded } from '../../support/crowd';
import { createUser, PASSWORD } from '../../support/people';
import { sharedPortal } from '../../support/portal';

const portal = sharedPortal();
const ask = (question: string) => new ApiClient().post('/api/assistant/questions', { data: { question } });

test('past its capacity the CMS turns newcomers and sign-ins away, and serves those who are in', async () => {
  const [student, leaver] = [await createUser(), await createUser()];
  const signIn = { identifier: student.email, password: PASSWORD };
  const headers = { 'Idempotency-Key': randomUUID() };

  await whileCrowded(portal, async () => {
    const refusal = await student.api.post('/api/auth/local', signIn, { headers });
    expect([refusal.status, refusal.body.error.code]).toEqual([503, 'busy']);
    expect(refusal.headers.get('retry-after')).toBe(String(refusal.body.error.details.retryAfter));
    expect(refusal.headers.get('cache-control')).toBe('no-store');

    expect((await student.api.get('/api/users/me')).status).toBe(200);
    expect((await student.api.post('/api/pupil-record', { data: { agreed: true } })).status).toBe(201);
    expect((await new ApiClient().get('/api/health')).status).toBe(200);

    const ended = leaver.api.token;
    expect((await leaver.api.post('/api/auth/logout')).status).toBe(200);
    const forged = student.api.token.replace(/[^.]+$/, 'a'.repeat(43));
    for (const token of [undefined, 'made-up', forged, ended])
      expect((await new ApiClient(portal, token).get('/api/users/me')).body.error.code).toBe('busy');

    expect((await ask('What does a pharmacist do?')).body.error.code).toBe('busy');
    expect((await ask('I want to die')).text).toContain('1100');
  });

  expect((await new ApiClient().post('/api/auth/local', signIn, { headers })).status).toBe(200);
});
