import { deviceDescribed, deviceFilled } from '@/store/device';
import { rootReducer } from '@/store/reducer';
import { sessionConfirmed, sessionEnded, sessionLapsed } from '@/store/session';
import { markTyped, questionAnswered } from '@/store/subjects';
import { unsentChanged } from '@/store/unsent';

const as = (userId) => sessionConfirmed({ userId, unread: 0 });
const after = (...actions) => actions.reduce(rootReducer, undefined);

const own = deviceDescribed({ owner: { id: 1, firstname: 'Secret' } });
const list = deviceFilled({ plan: { choices: [{ programme: 'secret' }] } });
const write = { key: 'secret', sender: 1, topic: 'list' };
const work = [markTyped({ subject: 'secret', text: '90' }), unsentChanged({ writes: [write] })];

test.each([
  ['a logout', [sessionEnded()]],
  ['another person', [as(2)]],
  ['another person, after the session ran out', [as(null), as(2)]],
  ['starting afresh, after the session ran out', [as(null), sessionEnded()]],
  ['a logout, though a reply comes after it', [sessionEnded(), list]],
])('an own device forgets everything with %s', (_, actions) => {
  expect(JSON.stringify(after(as(1), own, list, ...work, ...actions))).not.toMatch(/secret/i);
});

test('work is held through the end of a session, heard of twice, and comes back to its owner', () => {
  const answered = questionAnswered({ audiences: ['limited-income'] });
  const lapsed = after(as(1), own, ...work, answered, as(null), sessionLapsed());
  expect(lapsed).toMatchObject({ unsent: { writes: [] } });
  expect(lapsed.subjects.marks).toEqual({});
  expect(JSON.stringify(lapsed)).not.toContain('limited-income');
  expect(rootReducer(lapsed, as(1))).toMatchObject({
    subjects: { marks: { secret: '90' } },
    unsent: { writes: [write] },
  });
});

test('any other device keeps only the fact that work was lost', () => {
  const lapsed = after(as(1), list, ...work, as(null));
  expect(JSON.stringify(lapsed)).not.toContain('secret');
  expect(lapsed.unsent.isLost).toBe(true);
  expect(after(as(1), as(null)).unsent.isLost).toBeUndefined();
});

test('a visitor’s unsent scale is not left for the account that signs in', () => {
  expect(after(unsentChanged({ writes: [{ ...write, sender: null }] }), as(1)).unsent.writes).toEqual([]);
});
