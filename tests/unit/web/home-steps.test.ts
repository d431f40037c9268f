import { isYoung, stepsOf } from '@/components/features/home/steps';
import { paths } from '@/services/paths';
import { seedOf } from '../../support/seed';

const stepsAt = (grade, subjects = []) =>
  stepsOf(
    {
      situation: {
        stage: 'exploring',
        grade,
        record: { subjects: Object.fromEntries(subjects.map((slug) => [slug, null])) },
      },
      ...{
        results: [],
        favoriteJobs: [],
        matches: [],
        careerPlans: [],
        consultation: null,
        admissionList: { count: 0 },
      },
    } as never,
    3,
  );

// Grades 5 and 6 are known only through the class, and the situation then has no grade.
test.each([null, '7', '8', '9', '10'])('grade %s is sent to a scale only if the scale takes it', (grade) => {
  const hrefs = stepsAt(grade).map(({ href }) => href);
  const offered = seedOf('scales').filter(({ slug }) => hrefs.includes(paths.scale(slug)));
  expect(offered.filter(({ minGrade }) => minGrade > Number(grade))).toEqual([]);
  expect(offered).toHaveLength(Number(grade) >= 8 ? 1 : 0);
});

test('only a pupil who is offered the interest scale is told that interests come first', () => {
  for (const grade of [null, '7', '8', '9', '10'])
    expect(isYoung({ stage: 'exploring', grade } as never)).toBe(
      !stepsAt(grade).some(({ name }) => name === 'scale'),
    );
});

test('subjects are ticked only when there is a full set', () => {
  const isDone = (subjects) => stepsAt('10', subjects).find(({ name }) => name === 'subjects').done;
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map(isDone)).toEqual([false, false, true]);
});
