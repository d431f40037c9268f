import fc from 'fast-check';
import { draftList } from '../../../../cms/src/domain/admission/draft';
import { nearnessOf } from '../../../../cms/src/domain/admission/nearness';
import { CAVEATS, NO_WISHES, WISH_ANSWERS } from '../../../../cms/src/shared/admission-list';
import { chanceOf, warningsOf } from '../../../../cms/src/shared/list-warnings';
import { GOVERNORATES } from '../../../../cms/src/shared/wilayats';

const FIELDS = ['health', 'law', 'arts', 'trade'];
const WHOSE = ['gender', 'wilayat', 'audiences', 'other-audience'];
const oneOf = (...values) => fc.constantFrom(...values);

const verdict = fc.oneof(
  { weight: 5, arbitrary: fc.constant({ standing: 'open', toCheck: [] }) },
  { weight: 1, arbitrary: fc.record({ standing: oneOf('closed', 'nearly'), toCheck: fc.constant([]) }) },
  {
    weight: 3,
    arbitrary: fc.record({
      standing: fc.constant('check'),
      toCheck: fc.subarray(['marks', 'incomplete', 'disability-kind', ...WHOSE], {
        minLength: 1,
        maxLength: 2,
      }),
    }),
  },
);
const facts = fc.record({
  fields: fc.subarray(FIELDS, { maxLength: 2 }),
  level: oneOf('bachelor', 'diploma', 'other', null),
  funding: oneOf('public', 'scholarship', null),
  isAbroad: oneOf(false, false, false, true),
  campuses: fc.subarray(['nizwa', 'as-seeb', 'salalah'], { maxLength: 1 }),
  governorates: fc.subarray(['muscat', 'ad-dakhiliyah'], { maxLength: 1 }),
  interest: oneOf(0, 0.3, 0.9),
  minimumAverage: oneOf(null, 60, 65, 75, 80, 90),
  major: oneOf('a', 'b', 'c', null),
  institution: oneOf('x', 'y', null),
  twinKey: fc.nat(60).map(String),
  isForAudience: oneOf(false, false, false, true),
});
const PLAIN = { lastCutOff: null, cutOffSource: '', score: 90, isKeptForSome: false, isForAudience: false };
const scene = fc.record({
  options: fc
    .array(fc.tuple(verdict, facts), { maxLength: 120, size: 'max' })
    .map((all) => all.map((parts, index) => Object.assign({ id: `p${index}`, ...PLAIN }, ...parts))),
  wishes: fc.record({
    fields: fc.shuffledSubarray(FIELDS, { maxLength: 3 }),
    ...Object.fromEntries(Object.entries(WISH_ANSWERS).map(([name, answers]) => [name, oneOf(...answers)])),
  }),
});

function drafted(options, wishes) {
  const lines = draftList(options, wishes, 'nizwa');
  return lines.map(({ id, reasons }) => ({ ...options.find((option) => option.id === id), reasons }));
}
const always = (holds) =>
  fc.assert(
    fc.property(scene, ({ options, wishes }) => void holds(drafted(options, wishes), options, wishes)),
    { numRuns: 300, seed: 16 },
  );
const isOpen = ({ standing }) => standing === 'open';

test('holds only what is open, or marked as to check and not for somebody else, each once and with a reason', () =>
  always((list) => {
    expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
    for (const { standing, toCheck, reasons } of list) {
      expect(standing).toBe(reasons.includes('check') ? 'check' : 'open');
      expect(toCheck.filter((doubt) => WHOSE.includes(doubt))).toEqual([]);
      expect(reasons.some((reason) => !CAVEATS.includes(reason))).toBe(true);
    }
  }));

test('holds seats that are reserved for her, though they are to check and plenty else is open', () => {
  const plain = fc.sample(facts, { numRuns: 60, seed: 16 }).map((one, index) => ({
    ...PLAIN,
    ...one,
    id: `p${index}`,
    twinKey: String(index),
    isAbroad: false,
    isForAudience: index < 4,
    ...(index < 4
      ? { standing: 'check', toCheck: ['incomplete'], minimumAverage: 60, interest: 0 }
      : { standing: 'open', toCheck: [] }),
  }));
  expect(drafted(plain, NO_WISHES).filter(({ isForAudience }) => isForAudience)).toHaveLength(2);
});

test('has 12 open choices, or all that there are, and at most 40', () =>
  always((list, options) => {
    expect(list.filter(isOpen).length).toBeGreaterThanOrEqual(Math.min(12, options.filter(isOpen).length));
    expect(list.length).toBeLessThanOrEqual(40);
  }));

test('passes nothing off as matching, and says what is not known', () =>
  always((list, _, wishes) => {
    for (const { reasons, level, campuses, governorates, isAbroad } of list) {
      expect(reasons.includes('level')).toBe(level === wishes.level);
      expect(reasons.includes('level-unknown')).toBe(level === null && wishes.level !== 'any');
      expect(reasons.includes('wilayat')).toBe(!isAbroad && campuses.includes('nizwa'));
      expect(reasons.includes('place-unknown')).toBe(
        !isAbroad && campuses.length + governorates.length === 0 && wishes.distance !== 'anywhere',
      );
    }
  }));

test('keeps twins together, and goes abroad against her wish only to reach 12', () =>
  always((list, options) => {
    const keys = list.map(({ twinKey }) => twinKey);
    expect(keys.filter((key, index) => key !== keys[index - 1])).toEqual([...new Set(keys)]);
    if (options.filter((option) => isOpen(option) && !option.isAbroad).length >= 12)
      expect(list.flatMap(({ reasons }) => reasons)).not.toContain('abroad-unwanted');
  }));

test('starts with the hardest of her first field, and has a modest choice where one is open', () =>
  always((_, generated, { fields }) => {
    const options = generated
      .filter(isOpen)
      .map((option) => ({ ...option, isAbroad: false, interest: null, twinKey: option.id }));
    const list = drafted(options, { ...NO_WISHES, fields });
    const wanted = options.filter((option) => fields.length === 0 || option.fields.includes(fields[0]));
    if (wanted.length > 0) {
      expect(wanted.map(({ id }) => id)).toContain(list[0].id);
      expect(list[0].minimumAverage ?? 0).toBe(Math.max(...wanted.map((one) => one.minimumAverage ?? 0)));
    }
    const minimums = options.map(({ minimumAverage }) => minimumAverage);
    if (minimums.includes(60) && minimums.includes(90))
      expect(list.some(({ minimumAverage }) => [60, 65].includes(minimumAverage))).toBe(true);
  }));

test('gives no warning about its own order', () =>
  always((list) => {
    const choices = list.map((one, index) => ({
      programme: one.id,
      starred: false,
      drafted: { rank: index + 1, reasons: one.reasons },
      facts: { ...one, retired: false },
    }));
    expect(warningsOf(choices, 0)).toEqual([]);
  }));

const many = (count, change) =>
  Array.from({ length: count }, (_, index) => ({
    ...PLAIN,
    ...{ id: `p${index}`, twinKey: `p${index}`, standing: 'open', toCheck: [], fields: [], level: null },
    ...{ funding: null, isAbroad: false, campuses: [], governorates: [], interest: null },
    ...{ minimumAverage: 65, major: null, institution: null, ...change(index) },
  }));

test('has an ambitious choice, from farther away, when all in her governorate is easy', () => {
  const options = many(40, (index) =>
    index < 30 ? { governorates: ['ad-dakhiliyah'] } : { governorates: ['muscat'], minimumAverage: 95 },
  );
  const list = drafted(options, { ...NO_WISHES, distance: 'governorate' });
  expect(list.filter(({ reasons }) => reasons.includes('farther')).map(({ reasons }) => reasons)).toEqual([
    ['farther', 'ambitious'],
  ]);
});

test('with no field chosen, what suits her interests comes first', () => {
  const list = drafted(
    many(60, (index) => (index >= 55 ? { interest: 0.8 } : { interest: 0.1, minimumAverage: 90 })),
    NO_WISHES,
  );
  expect(list.slice(0, 5).map(({ interest }) => interest)).toEqual([0.8, 0.8, 0.8, 0.8, 0.8]);
});

test('spreads over every height, and keeps a programme with no stated level among the degrees', () => {
  const options = many(90, (index) => ({
    minimumAverage: [65, 80, 90][index % 3],
    level: index % 3 === 2 ? null : 'bachelor',
  }));
  const list = drafted(options, { ...NO_WISHES, level: 'bachelor' });
  for (const band of ['ambitious', 'middle', 'modest'])
    expect(list.filter(({ reasons }) => reasons.includes(band)).length).toBeGreaterThanOrEqual(3);
  expect(list[0].level).toBeNull();
});

test('borders run both ways, and every governorate but Musandam has one', () => {
  for (const home of GOVERNORATES) {
    const between = (from, to) =>
      nearnessOf({ campuses: [], governorates: [to.slug] }, from.wilayats[0].code);
    for (const other of GOVERNORATES) expect(between(home, other)).toBe(between(other, home));
    expect(GOVERNORATES.some((other) => between(home, other) === 'neighbour')).toBe(home.slug !== 'musandam');
  }
});

describe('warnings', () => {
  const choice = (programme, minimumAverage, more = {}, facts = {}) => ({
    ...{ programme, starred: false, drafted: null, standing: 'open', ...more },
    facts: {
      minimumAverage,
      lastCutOff: null,
      cutOffSource: '',
      retired: false,
      twinKey: programme,
      ...facts,
    },
  });
  const star = { starred: true };
  const cutOff = (lastCutOff) => ({ lastCutOff, cutOffSource: 'A report' });

  test.each([
    ['an easy choice above a hard one', [choice('a', 65), choice('b', 90)], false],
    ['a like choice above a starred one', [choice('a', 65), choice('b', 65, star)], true],
    [
      'a low cut-off above a high one',
      [choice('a', 80, {}, cutOff(82)), choice('b', 80, {}, cutOff(95))],
      false,
    ],
    ['a run of easy choices, once', [choice('a', 65), choice('c', 65), choice('b', 90)], false],
  ])('tell of %s', (_, list, isStarred) =>
    expect(warningsOf(list, 0)).toEqual([{ type: 'order', programme: 'a', wanted: 'b', isStarred }]),
  );

  test.each([
    ['a hard choice above an easy one, starred or not', [choice('a', 90), choice('b', 65, star)]],
    ['an easy choice that she has starred', [choice('a', 65, star), choice('b', 90)]],
    ['a small difference', [choice('a', 60), choice('b', 65)]],
    ['a minimum that is not stated', [choice('a', null), choice('b', 90)]],
  ])('pass over %s', (_, list) => expect(warningsOf(list, 0)).toEqual([]));

  test('do not count a closed or gone choice towards those needed', () => {
    const list = [
      choice('a', 60, { standing: 'nearly' }),
      choice('b', 60, {}, { retired: true }),
      choice('c', 90),
    ];
    expect(warningsOf(list, 2)).toEqual([
      { type: 'few', count: 1, needed: 2 },
      { type: 'closed', programme: 'a' },
      { type: 'gone', programme: 'b' },
    ]);
  });

  test('a chance needs a score, a cut-off and its source', () => {
    const known = { minimumAverage: 60, ...cutOff(80.1) };
    expect([80.09, 80.1, 83.09, 83.1, null].map((score) => chanceOf(known, score))).toEqual([
      'reach',
      'match',
      'match',
      'safe',
      null,
    ]);
    expect(chanceOf({ ...known, cutOffSource: '' }, 99)).toBeNull();
  });
});
