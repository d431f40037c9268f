import { isLikelyDate } from '@shared/days';
import { fieldErrors, problemWithLimit } from '@shared/field-errors';
import { calendarDate, endDate, wordList } from '@shared/profile-rules';
import { number, object, string } from '@shared/validation';

function problemOf(field, value) {
  try {
    object({ field, startDate: string() }).validateSync(
      { field: value, startDate: '2020' },
      { abortEarly: false },
    );
    return undefined;
  } catch (error) {
    return fieldErrors(error, problemWithLimit).field;
  }
}

const year = new Date().getFullYear();

test.each([
  ['year', '9999', 'date-far'],
  ['year', '٩٩٩٩', 'date-far'],
  ['year', String(year + 16), 'date-far'],
  ['year', String(year + 7), undefined],
  ['month', '9999-01', 'date-far'],
  ['month', '', undefined],
] as const)('an end %s of "%s" gives %s', (precision, typed, problem) =>
  expect(problemOf(endDate(precision), typed)).toBe(problem),
);

test('no typed day is thousands of years away', () => {
  expect(problemOf(calendarDate('day'), '9999-01-01')).toBe('date-far');
  expect(['2100-12-31', '2101-01-01'].map((day) => isLikelyDate(day))).toEqual([true, false]);
});

test('a problem whose words name no limit is followed by it', () => {
  expect(problemOf(wordList(), [...Array(31).keys()].map(String))).toBe('too-many max 30');
  expect(problemOf(string().max(3), 'four')).toBe('too-long max 3');
  expect(problemOf(number().min(5), 1)).toBe('out-of-range min 5');
  expect(problemOf(string().max(3, 'name-too-long'), 'four')).toBe('name-too-long');
});
