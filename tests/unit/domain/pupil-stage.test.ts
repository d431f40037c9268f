import fc from 'fast-check';
import { ENVIRONMENTS, profileOf } from '@shared/interests';
import { GRADES, levelsOf } from '@shared/pupil-record';
import { firstMatches, levelsFirst, matchCandidates, shapeOf } from '@/cms/src/domain/matching';
import { stageOf, startingLevelOf } from '@/cms/src/domain/pupil-stage';

const record = (said) => ({ grade: null, marksKind: 'expected', subjects: {}, aim: null, ...said });
const options = { seed: 16, numRuns: 200 };

test.each([
  [{}, null, [4, 5]],
  [{ grade: '9', average: 52 }, 'exploring', [4, 5]],
  [{ grade: '11', average: 88, marksKind: 'final' }, 'applying', [4, 5]],
  [{ grade: '12', subjects: { physics: 55, chemistry: null } }, 'applying', [4, 5]],
  [{ grade: '12', subjects: { physics: 55, chemistry: 60 }, average: 90 }, 'applying', [3, 4, 5]],
  [{ grade: '12', average: 88, marksKind: 'final', aim: 3 }, 'results', [3]],
  [{ average: 88 }, 'applying', [4, 5]],
  [{ grade: 'not-at-school' }, 'working', []],
  [{ grade: 'not-at-school', average: 88 }, 'working', [4, 5]],
])('%j is at the stage %s, and starts at the levels %j', (said, stage, levels) => {
  expect([stageOf(record(said)), levelsOf(startingLevelOf(record(said)))]).toEqual([stage, levels]);
});

test('no mark puts a profession that needs a degree behind the others', () => {
  fc.assert(
    fc.property(fc.constantFrom(...GRADES), fc.integer({ min: 0, max: 100 }), (grade, average) => {
      expect(levelsOf(startingLevelOf(record({ grade, average })))).toEqual(expect.arrayContaining([4, 5]));
    }),
    options,
  );
});

test('a level puts its professions first, by fit, and loses none', () => {
  const profile = fc
    .array(fc.integer({ min: 0, max: 9 }), { minLength: ENVIRONMENTS.length, maxLength: ENVIRONMENTS.length })
    .map((scores) => profileOf((_, index) => scores[index]));
  const levels = fc.subarray([1, 2, 3, 4, 5]);
  const jobs = fc.array(fc.record({ shape: profile.map(shapeOf).filter(Boolean), levels }), {
    maxLength: 30,
  });
  fc.assert(
    fc.property(profile, jobs, levels, (person, candidates, wanted) => {
      const all = matchCandidates(person, candidates);
      const ordered = levelsFirst(all, wanted).map(({ candidate }) => candidate);
      const atLevel = all
        .map(({ candidate }) => candidate)
        .filter((job) => job.levels.some((level) => wanted.includes(level)));
      expect(ordered.slice(0, atLevel.length)).toEqual(atLevel);
      expect(new Set(ordered).size).toBe(all.length);
      expect(firstMatches(person, candidates, wanted, 5)).toEqual(ordered.slice(0, 5));
    }),
    options,
  );
});
