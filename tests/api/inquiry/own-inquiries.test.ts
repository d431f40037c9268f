import { bodyOf } from '../../support/api';
import { insidePortal } from '../../support/inside-cms';
import { createUser } from '../../support/people';
import { createStaff, sendInquiry } from '../../support/staff';

test('a person lists their own inquiries, and their download names no member of staff', async () => {
  const [person, other, support] = [
    await createUser(),
    await createUser(),
    await createStaff('darbi-support'),
  ];
  const [answered, pending] = [await sendInquiry(person.api), await sendInquiry(person.api)];
  bodyOf(await support.api.post(`/staff/inquiries/${answered}/replies`, { data: { text: 'Here is how' } }));
  expect(bodyOf(await person.api.get('/api/inquiries')).data).toMatchObject([
    { reference: pending, answered: false },
    { reference: answered, answered: true },
  ]);
  expect(bodyOf(await other.api.get('/api/inquiries')).data).toEqual([]);

  const download = await insidePortal(
    person.portal,
    ({ load }, id) => load('app/personal-data/personal-data').exportPersonalData(id),
    person.id,
  );
  expect(download.inquiries[0].replies).toEqual([{ text: 'Here is how', sentAt: expect.any(String) }]);
  expect(JSON.stringify(download)).not.toMatch(/"(author|staff|owner|advisor)Id"/);
});
