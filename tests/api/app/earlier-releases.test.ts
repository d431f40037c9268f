import { createHash, createHmac } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { ApiClient, bodyOf } from '../../support/api';
import { command, succeeded } from '../../support/backups';
import { book, inMinutes } from '../../support/consultations';
import { inDatabase } from '../../support/database';
import { runImport } from '../../support/import';
import { mailTo } from '../../support/inbox';
import { insidePortal } from '../../support/inside-cms';
import { createUser, signIn } from '../../support/people';
import { removeFolder, scratchFolder, sharedPortal, startPortal } from '../../support/portal';
import { startResumeBuilder } from '../../support/resume-builder';

const RELEASES = fromRoot('tests/releases');
const SAVED_SECRET = 'a-demo-secret-that-protects-nothing';
const names = readdirSync(RELEASES).filter((name) => !name.endsWith('.ts'));

const DAY = inMinutes(10 * 24 * 60).slice(0, 10);
const HOURS = {
  slotMinutes: 30,
  gapMinutes: 10,
  periods: [{ weekday: new Date(DAY).getUTCDay(), from: '09:00', to: '11:30' }],
  daysOff: [],
};
const halfHourFrom = (clock: string) => {
  const start = Date.parse(`${DAY}T${clock}+04:00`);
  return { starts_at: new Date(start), ends_at: new Date(start + 30 * 60_000) };
};

/** The saved advisor has no weekly hours, and saved times pass. This adds some to the old tables, as 0.1.0 wrote them. */
const storeWeeklyHours = (place) =>
  inDatabase(place, async (db) => {
    const { id: _, ...booking } = await db('consultations').first();
    const { advisor_id } = booking;
    const cleared = halfHourFrom('10:20');
    await db('advisor_schedules').insert({
      document_id: 'storedbythereleasedcode1',
      user_id: advisor_id,
      schedule: JSON.stringify(HOURS),
      cleared: JSON.stringify([{ startsAt: cleared.starts_at, endsAt: cleared.ends_at }]),
    });
    for (const clock of ['09:00', '09:40', '11:00', '11:30']) {
      const slot = { document_id: `at${clock.replace(':', '')}`, advisor_id, weekly: clock !== '11:30' };
      await db('time_slots').insert({ ...slot, ...halfHourFrom(clock) });
    }
    await db('consultations').insert({
      ...booking,
      ...halfHourFrom('09:40'),
      ...{ document_id: 'onaweeklyslot', slot_id: 'at0940', room_id: null, remind_at: null },
    });
  });

describe.each(names)('data saved by release %s', (name) => {
  const people = JSON.parse(readFileSync(path.join(RELEASES, name, 'people.json'), 'utf8'));
  const env = { DATA_DIR: scratchFolder(), DEMO: 'false', SMTP_URL: sharedPortal().smtpUrl };
  let portal, builder;

  beforeAll(async () => {
    expect(await command(['restore', path.join(RELEASES, name, 'backup.tar.gz')], env)).toEqual(succeeded);
    await storeWeeklyHours({ dataDir: env.DATA_DIR });
    builder = await startResumeBuilder();
    portal = await startPortal({ name: `release-${name}`, env: { ...env, RESUME_URL: builder.url } });
  });
  afterAll(async () => {
    await portal?.stop();
    builder?.stop();
    removeFolder(env.DATA_DIR);
  });

  test('gains the unique indexes that a new database has', async () => {
    const uniqueIndexes = (place) =>
      inDatabase(place, (db) => db('sqlite_master').whereLike('sql', 'create unique index%').pluck('name'));
    const wanted = await uniqueIndexes(sharedPortal());
    expect(wanted).toContain('scale_attempts_resend_key_idx');
    expect(await uniqueIndexes(portal)).toEqual(expect.arrayContaining(wanted));
  });

  test('gains the adults’ wording, in the same version of the scale', async () => {
    const scaleIn = async (place) => bodyOf(await new ApiClient(place).get('/api/scales/eta')).data;
    const { items, version } = await scaleIn(portal);
    expect(items.some(({ forAdults }) => forAdults)).toBe(true);
    expect(await scaleIn(sharedPortal())).toMatchObject({ items, version });
  });

  test('asks for a guardian’s consent to video', async () => {
    expect(bodyOf(await new ApiClient(portal).get('/api/site-settings')).data.videoNeedsConsent).toBe(true);
  });

  test('gains ratings and loses the seeded US links, once', async () => {
    const get = async (route) => bodyOf(await new ApiClient(portal).get(`/api/${route}`)).data;
    const pilot = await get('jobs/airline-pilot');
    expect(pilot).toMatchObject({ isRated: true, iscoGroup: '3153' });
    expect(pilot.relatedJobs.map(({ slug }) => slug)).not.toContain('truck-driver');
    expect(JSON.stringify((await get('jobs/accounts-clerk')).courses)).not.toContain('non-accountants');
    expect(JSON.stringify(await get('next-careers/gaps?from=accounts-clerk&to=accountant'))).toContain(
      'acca',
    );

    await inDatabase(portal, (db) => db('jobs').where({ slug: 'welder' }).update({ ai_exposure: null }));
    await insidePortal(portal, ({ load }) => load('app/startup/seed').seedContent());
    expect(
      await inDatabase(portal, (db) => db('jobs').where({ slug: 'welder' }).whereNotNull('ai_exposure')),
    ).toEqual([]);
  });

  test('keeps no signing key, session or waiting mail', async () => {
    expect(await insidePortal(portal, ({ load }) => load('environment').portalSecret())).not.toBe(
      SAVED_SECRET,
    );
    expect(await inDatabase(portal, (db) => db('strapi_sessions'))).toEqual([]);
    expect(await inDatabase(portal, (db) => db('outgoing_mails').whereNotNull('letter'))).toEqual([]);
    expect(await mailTo('demo-advisor@example.com')).toEqual([]);
  });

  test('keeps its logins at the résumé builder', async () => {
    const { email } = people[0];
    const derive = (purpose) =>
      createHmac('sha256', createHmac('sha256', SAVED_SECRET).update(purpose).digest('base64url'))
        .update(email)
        .digest('hex');
    const username = `demostudent-${derive('resume-usernames').slice(0, 16)}`;
    builder.accounts.push({ email, username, password: derive('resume-passwords') });
    const { api } = await signIn(people[0], portal);
    const { url } = bodyOf(await api.post('/api/resume-builder/session', { data: { agreed: true } })).data;
    expect(new URL(url).searchParams.get('auth')).toBe(`token-${username}`);
  });

  test('gets the new professions, their everyday words, the Omani layer and the job seekers’ posts', async () => {
    const read = async (path, query = {}) =>
      bodyOf(await new ApiClient(portal).get(`/api/${path}`, { query })).data;
    expect((await read('search', { q: 'دكتور اطفال', type: 'jobs' }))[0].slug).toBe('paediatrician');
    expect((await read('jobs/veterinarian')).careerSteps.length).toBeGreaterThan(2);
    expect((await read('blogs/lost-my-job')).sources).not.toEqual([]);
    const synonyms = (place) =>
      inDatabase(place, (db) => db('search_synonyms').where({ slug: 'tbyb-aam' }).pluck('everyday_words'));
    expect(await synonyms(portal)).toEqual(await synonyms(sharedPortal()));
  });

  test('gets today’s wording of the FAQ, privacy policy and terms, but not over what staff wrote', async () => {
    const texts = (place) =>
      Promise.all(
        ['faqs', 'privacy_sections', 'terms_sections'].map((table) =>
          inDatabase(place, (db) =>
            db(table)
              .select(
                'slug',
                'locale',
                'title',
                'description',
                ...(table === 'faqs' ? ['asked_as', 'pages'] : ['points']),
              )
              .orderBy(['slug', 'locale', 'published_at']),
          ),
        ),
      );
    expect(await texts(portal)).toEqual(await texts(sharedPortal()));

    await inDatabase(portal, (db) =>
      db('faqs').where({ locale: 'en' }).update({ description: 'Our own words' }),
    );
    const edited = await texts(portal);
    await insidePortal(portal, ({ load }) => load('app/startup/seed').seedContent());
    expect(await texts(portal)).toEqual(edited);
  });

  test('keeps an advisor’s weekly hours, cleared times, single slots and bookings', async () => {
    const { api } = await signIn(people[1], portal);
    expect(bodyOf(await api.get('/api/advisor/schedule')).data).toMatchObject({ ...HOURS, horizonDays: 42 });
    expect(bodyOf(await api.get('/api/advisor/page')).data.isPublic).toBe(false);
    const query = { from: DAY, to: `${DAY}T23:00` };
    const slots = bodyOf(await api.get('/api/advisor/time-slots', { query })).data;
    expect(slots.map(({ startsAt, status, single }) => [new Date(startsAt), status, single])).toEqual([
      [halfHourFrom('09:00').starts_at, 'free', false],
      [halfHourFrom('09:40').starts_at, 'booked', false],
      [halfHourFrom('11:00').starts_at, 'free', false],
      [halfHourFrom('11:30').starts_at, 'free', true],
    ]);
    expect(slots[1]).toMatchObject({ documentId: 'at0940', booking: { documentId: 'onaweeklyslot' } });
    const student = await createUser({}, portal);
    expect(await book(student, slots[2])).toMatchObject({ startsAt: slots[2].startsAt });
  });

  // A reply may have gained fields since. A file is known by its checksum.
  test.each(people)('$email signs in and gets what that release gave', async (person) => {
    const { api } = await signIn(person, portal);
    const replies = {};
    for (const route of Object.keys(person.replies)) {
      const { body, bytes } = await api.get(route);
      replies[route] = body ?? createHash('sha256').update(bytes).digest('hex');
    }
    // An advisor is not sent these while the student is under 18.
    for (const { data } of Object.values<{ data? }>(person.replies)) {
      if (data?.side === 'advisor') for (const name of ['email', 'phone']) delete data[name];
    }
    // Related professions and topped-up courses are worked out from ratings, and each starter course has a level.
    const page = person.replies['/api/jobs/veterinarian']?.data;
    if (page) {
      const nearest = expect.arrayContaining([expect.objectContaining({ slug: 'general-surgeon' })]);
      const outgrown = expect.objectContaining({ slug: 'ecology-and-ecosystems' });
      Object.assign(page, { relatedJobs: nearest, courses: expect.not.arrayContaining([outgrown]) });
    }
    const saved = JSON.stringify(person.replies['/api/my-courses'] ?? null);
    if (saved !== 'null')
      person.replies['/api/my-courses'] = JSON.parse(
        saved.replaceAll('"level":null', '"level":"intermediate"'),
      );
    expect(replies).toMatchObject(person.replies);
  });

  test('gets the admission guide by one command, and keeps what staff and students made', async () => {
    const { api } = await signIn(people[0], portal);
    const read = async (route, query = {}) => bodyOf(await api.get(`/api/${route}`, { query }));
    const listed = async (kind) => (await read(kind)).meta.pagination.total;
    const shortlist = async () =>
      (await read('study-plan')).data.shortlist.map(({ documentId }) => documentId);
    const run = (...options) => runImport(env.DATA_DIR, ['guide', ...options], env);
    const chosen = await shortlist();
    expect([chosen.length, await listed('academic-degrees'), await listed('majors')]).toEqual([1, 60, 0]);
    await insidePortal(portal, async ({ strapi }) => {
      const add = (type, data) =>
        strapi.documents(`api::study.${type}`).create({ locale: 'ar', status: 'published', data });
      await add('institution', { title: 'جامعة نزوي', slug: 'our-nizwa' });
      await add('academic-degree', { title: 'طبّنا', slug: 'our-medicine', code: 'sq050' });
    });

    const added = {
      programmes: 590,
      institutions: 47,
      majors: 100,
      kept: 2,
      drafts: 590,
      retiredSamples: 68,
    };
    expect(await run('--dry-run')).toMatchObject({ ...added, written: false });
    expect(await run()).toMatchObject({ ...added, published: 0, written: true });
    expect([await listed('academic-degrees'), await listed('institutions')]).toEqual([1, 48]);

    await insidePortal(portal, async ({ strapi }) => {
      const programmes = strapi.documents('api::study.academic-degree');
      const { documentId } = await programmes.findFirst({ locale: 'ar', filters: { slug: 'se008' } });
      await programmes.update({ documentId, locale: 'ar', data: { minimumAverage: 96 } });
    });
    expect(await run('--publish')).toMatchObject({
      programmes: 0,
      retiredSamples: 0,
      published: 589,
      drafts: 1,
    });
    expect(await listed('academic-degrees')).toBe(590);
    expect((await read('academic-profile/bs017')).data).toMatchObject({
      institution: { slug: 'our-nizwa' },
      majors: [{ slug: 'nursing' }],
    });
    expect(await shortlist()).toEqual(chosen);
  });
});
