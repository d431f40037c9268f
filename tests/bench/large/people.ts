import { ENVIRONMENTS } from '@shared/interests';
import { pupils as inventedPupils } from '../../support/pupils';
import { addAccounts } from '../accounts';
import { openRows, type Rows } from './rows';

const PUPILS = 50_000;
const [IN_A_CLASS, CLASSES_A_SCHOOL, ADVISORS] = [40, 5, 100];
const [CHOICES, NOTIFICATIONS, FAVORITES, MESSAGES] = [12, 5, 3, 6];
const [BOOKINGS, COMING_BOOKINGS, INQUIRIES, OPEN_INQUIRIES] = [10_000, 1000, 5000, 200];
const [HOUR, DAY] = [3_600_000, 86_400_000];

const inTheLastYear = (index: number) => Date.now() - DAY - ((index * 7919) % (360 * 24)) * HOUR;
const at = <Item>(items: Item[], index: number) => items[index % items.length];

function addOwnRecords({ all, copy }: Rows, pupils: number[]) {
  const published = (table: string) =>
    all(`select distinct document_id from ${table} where published_at is not null`).map(
      (row) => row.document_id,
    );
  const [programmes, jobs, marks] = [published('academic_degrees'), published('jobs'), inventedPupils(2000)];
  const each = (table: string, times: number, changes: (index: number) => object, where?: string) =>
    copy(
      table,
      pupils.length * times,
      (index) => ({
        ...{
          user_id: pupils[Math.floor(index / times)],
          created_at: inTheLastYear(index),
          ...changes(index),
        },
      }),
      where,
    );
  const scoresOf = (index: number) =>
    Object.fromEntries(
      ENVIRONMENTS.map((code, place) => [code, { score: index % (5 + place), min: 0, max: 9 }]),
    );

  each('profiles', 1, () => ({}));
  each('pupil_records', 1, (index) => ({
    details: JSON.stringify({ grade: '12', marksKind: 'expected', aim: null, ...at(marks, index) }),
  }));
  each(
    'scale_attempts',
    1,
    (index) => ({ scores: JSON.stringify(scoresOf(index)), resend_key: null }),
    "scale = 'tendencies'",
  );
  each('shortlist_items', CHOICES, (index) => ({
    position: index % CHOICES,
    programme_id: at(programmes, index),
  }));
  each('notifications', NOTIFICATIONS, (index) => ({
    dedupe_key: `copy-${index}`,
    sent_at: inTheLastYear(index),
  }));
  each('favorites', FAVORITES, (index) => ({ entry_id: at(jobs, index) }));
  each('assistant_exchanges', 1, () => ({}));
}

function addSchools({ copy }: Rows, pupils: number[], counsellors: number[]) {
  const schools = copy('schools', counsellors.length, (index) => ({
    ...{ name: `مدرسة ${index + 1}`, name_key: `copy-${index}`, sample: 0 },
  }));
  copy('counsellors', schools.length, (index) => ({
    user_id: counsellors[index],
    school_id: schools[index],
  }));
  const classes = copy('school_classes', pupils.length / IN_A_CLASS, (index) => ({
    ...{ school_id: at(schools, index), name: `12/${index + 1}`, grade: 12 },
  }));
  copy('class_counsellors', classes.length, (index) => ({
    class_id: classes[index],
    user_id: at(counsellors, index),
  }));
  copy('class_assignments', classes.length, (index) => ({ class_id: classes[index] }));
  copy('class_members', pupils.length, (index) => ({
    ...{ class_id: at(classes, index), user_id: pupils[index], state: 'admitted', by_card: 0 },
    ...{ name: `طالب ${index + 1}`, name_key: `copy-${index}`, joined_at: inTheLastYear(index) },
  }));
}

function addAdvice({ copy }: Rows, pupils: number[], advisors: number[]) {
  const pairOf = (index: number) => ({ student_id: pupils[index], advisor_id: at(advisors, index) });
  const rooms = copy('message_rooms', BOOKINGS, (index) => ({
    ...pairOf(index),
    document_id: `room${index}`,
    last_position: MESSAGES,
  }));
  copy('chat_messages', BOOKINGS * MESSAGES, (index) => ({
    ...{
      room_id: rooms[Math.floor(index / MESSAGES)],
      position: 1 + (index % MESSAGES),
      client_id: `copy-${index}`,
    },
  }));
  copy('consultations', BOOKINGS, (index) => {
    const isComing = index < COMING_BOOKINGS;
    const startsAt = isComing ? Date.now() + 3 * DAY + index * HOUR : inTheLastYear(index);
    return {
      ...{
        ...pairOf(index),
        room_id: `room${index}`,
        slot_id: `copy-${index}`,
        remind_at: null,
        expires_at: null,
      },
      ...{ starts_at: startsAt, ends_at: startsAt + HOUR / 2, state: isComing ? 'confirmed' : 'completed' },
      ...(!isComing && {
        created_at: startsAt - 3 * DAY,
        requested_at: startsAt - 3 * DAY,
        answered_at: startsAt - 2 * DAY,
      }),
    };
  });
  for (const [letter, where] of [
    ['Q', 'field_id is not null'],
    ['M', 'field_id is null'],
  ])
    copy(
      'inquiries',
      INQUIRIES / 2,
      (index) => ({
        ...{ reference: `${letter}${100_000 + index}`, user_id: pupils[index] },
        ...(letter === 'Q' && { advisor_id: at(advisors, index), answered_by: at(advisors, index) }),
        ...(index >= OPEN_INQUIRIES && {
          state: 'closed',
          created_at: inTheLastYear(index),
          closed_at: inTheLastYear(index),
        }),
      }),
      where,
    );
}

/** A year of a whole country's use. It copies rows that the portal has written, so the folder needs one of each kind. */
export async function addPeople(dataDir: string) {
  const idsOf = async (count: number, account_type: string) =>
    (
      await addAccounts({ dataDir }, count, (index) => ({ account_type, created_at: inTheLastYear(index) }))
    ).map(({ id }) => id);
  const pupils = await idsOf(PUPILS, 'student');
  const counsellors = await idsOf(PUPILS / IN_A_CLASS / CLASSES_A_SCHOOL, 'employee');

  const rows = openRows(dataDir);
  try {
    const advisors = rows.all(`select user_id from advisor_schedules order by id desc limit ${ADVISORS}`);
    addOwnRecords(rows, pupils);
    addSchools(rows, pupils, counsellors);
    addAdvice(
      rows,
      pupils,
      advisors.map((row) => row.user_id),
    );
  } finally {
    rows.close();
  }
}
