import { DEFINITIONS } from '@shared/kinds';
import type { adminClient } from '../../support/admin';
import { bodyOf } from '../../support/api';
import { createClass, createCounsellor, createPupil } from '../../support/classes';
import { addSlot, book, FIELD_TYPE, inMinutes, newAdvisor } from '../../support/consultations';
import { inDatabase } from '../../support/database';
import { formWith } from '../../support/files';
import { createUser } from '../../support/people';
import { PROGRAMME_HEADER, programmeRows, toCsv } from '../../support/sheets';
import { newStudent } from '../accounts';
import type { Scene } from './scene';

/** An example for each route under /staff that has a parameter or is a write. */
export function staffCalls({ stage, records }: Scene, admin: Awaited<ReturnType<typeof adminClient>>) {
  const adult = () => createUser({ accountType: 'employee' });
  const fields = async () => [(await admin.find(FIELD_TYPE))[0].documentId];
  const inquiry = { reference: records.inquiry };
  let made = 0;

  const unanswered = (data: (words: string) => object) => async () => {
    const words = `zymurgist${'q'.repeat(++made)}`;
    const row = { document_id: words, query: words, folded: words, count: 5, asked: 0 };
    await inDatabase(stage, (db) => db('failed_searches').insert(row));
    return { params: { documentId: words }, body: { data: data(words) } };
  };
  async function request() {
    const startsAt = inMinutes(600);
    await addSlot(await newAdvisor(), startsAt);
    const { documentId } = await book(await newStudent(stage), await addSlot(await newAdvisor(), startsAt));
    return { params: { kind: 'booking', id: documentId } };
  }

  return {
    'POST /staff/unanswered/:documentId/synonym': unanswered((words) => ({ words, means: 'food scientist' })),
    'POST /staff/unanswered/:documentId/answer': unanswered((question) => ({
      question,
      answer: 'An answer',
    })),
    'POST /staff/unanswered/:documentId/dismissal': unanswered(() => ({})),
    async 'GET /staff/previews/:uid/:documentId'() {
      const { uid } = DEFINITIONS.jobs;
      return { params: { uid, documentId: (await admin.find(uid, { pageSize: 1 }))[0].documentId } };
    },
    'GET /staff/sheets/:kind': () => ({ params: { kind: 'academic-degrees' }, query: { format: 'xlsx' } }),
    'POST /staff/sheets/:kind': () => ({
      params: { kind: 'academic-degrees' },
      query: { dryRun: true },
      body: formWith(toCsv([PROGRAMME_HEADER, ...programmeRows(400)]), 'sheet.csv', 'text/csv'),
    }),
    'POST /staff/guide/publication': () => ({}),
    'POST /staff/scales/:slug/norms': () => ({
      params: { slug: 'tendencies' },
      body: { data: { gender: 'female', grade: '10' } },
    }),
    'POST /staff/samples/removal': () => ({}),
    'GET /staff/inquiries/:reference': () => ({ params: inquiry }),
    'PUT /staff/inquiries/:reference': () => ({ params: inquiry, body: { data: { state: 'open' } } }),
    'POST /staff/inquiries/:reference/replies': () => ({
      params: inquiry,
      body: { data: { text: 'An answer' } },
    }),
    'GET /staff/advice/requests/:kind/:id': request,
    async 'PUT /staff/advice/requests/:kind/:id'() {
      const { params } = await request();
      const { version, choices } = bodyOf(
        await admin.api.get(`/staff/advice/requests/booking/${params.id}`),
      ).data;
      return { params, body: { data: { version, to: choices[0].to } } };
    },
    'POST /staff/consultants': async () => ({
      body: { data: { email: (await adult()).email, fields: await fields() } },
    }),
    'POST /staff/consultants/candidate': async () => ({ body: { data: { email: (await adult()).email } } }),
    'PUT /staff/consultants/:id': async () => ({
      params: { id: (await newAdvisor()).id },
      body: { data: { standing: 'suspended' } },
    }),
    'POST /staff/counsellors': async () => ({
      body: { data: { email: (await adult()).email, schoolName: 'مدرسة الأمل', governorate: 'OM-DA' } },
    }),
    'POST /staff/counsellors/:documentId/withdrawal': async () => ({
      params: { documentId: (await createCounsellor()).counsellorId },
    }),
    async 'PUT /staff/classes/:documentId/counsellor'() {
      const left = await createClass();
      await createPupil(left);
      const { counsellorId, schoolId } = left.counsellor;
      bodyOf(await admin.api.post(`/staff/counsellors/${counsellorId}/withdrawal`));
      const counsellor = (await createCounsellor({ schoolId })).counsellorId;
      return { params: { documentId: left.documentId }, body: { data: { counsellor } } };
    },
  };
}
