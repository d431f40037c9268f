import { FULL_MARK } from '../../shared/marks';
import { has, type Mention } from './mentions';
import type { Token } from './tokens';

export interface SaidMarks {
  average?: number;
  bySubject: Map<Mention, number>;
}

/** A bare number below this is more likely an age, a grade or a count. */
const LOWEST_BARE_MARK = 45;

const AVERAGE =
  /^(?:[وفبل]{0,2}(?:ال|ل)?(?:نسب[هت]|معدل|مجموع)|av[ae]?r[ae]?ge?$|avg$|overall$|total$|percentage$|gpa$|n[ie]?sb|m[ou]?3a?dd?[ae]?l)/;
const BEFORE_OTHER =
  /^(?:[وب]?(?:ال)?(?:عمري?|عمره|عمرها|سن|صف|راتب|راتبي)|aged?|grade|class|year|salary|ielts|toefl|3[ou]?mri|9aff?)$/;
const AFTER_OTHER =
  /^(?:سنه|سنين|سنوات|عاما?|ريال|رغبه|رغبات|خيار|ساعه|دقيقه|يوم|مقعد|طالب|years?|yrs?|yo|rials?|omr|choices|hours|minutes|days|seats|students|sana|s[ie]?neen)$/;
/** May stand between a subject and its mark. */
const LINKING =
  /^(?:فقط|جبت|يبت|جايبه?|حصلت|فيها?|درجتي|درجته|درجتها|عندي|كانت?|طلعت?|هي|بس|is|was|got|mark|score|only|i|jibt|jbt)$/;
const IN = /^(?:في?|ب|in|at|fi?|percent|بالم[يا]{1,2}ه|ماده|el)$/;

/** The average and the marks by subject. A grade, an age, a year or a sum of money is none of them. */
export function marksIn(tokens: Token[], mentions: Mention[], isRuledOut: boolean[]): SaidMarks {
  const subjects = mentions.filter((mention) => has(mention, 'school-subjects'));
  const said: SaidMarks = { bySubject: new Map() };
  const wordAt = (at: number): string => tokens[at]?.heard ?? tokens[at]?.word ?? '';
  const free = (test: (subject: Mention) => boolean): Mention | undefined =>
    subjects.find((subject) => !said.bySubject.has(subject) && test(subject));
  const onlyWords = (from: number, to: number, allowed: RegExp): boolean =>
    from <= to && tokens.slice(from, to).every(({ word, heard }) => allowed.test(heard ?? word));
  let isAverageNamed = false;

  for (const [at, { number, endsClause }] of tokens.entries()) {
    if (number === undefined || number > FULL_MARK) continue;
    if (mentions.some(({ start, end }) => start <= at && at < end)) continue;
    const isPercent = wordAt(at + 1) === 'percent';
    const isAge = /^(?:im|am)$/.test(wordAt(at - 1)) && number < 60;
    // After a high number, عام is "overall" and not "years".
    const isOverall = wordAt(at + 1) === 'عام' && number >= 60;
    const isOther =
      BEFORE_OTHER.test(wordAt(at - 1)) || (AFTER_OTHER.test(wordAt(at + 1)) && !isOverall) || isAge;
    const isCorrected = isRuledOut[at] && !isRuledOut[at - 1] && said.average !== undefined;
    if ((isOther && !isPercent) || isCorrected) continue;

    const before = free(
      ({ end, isRuledOut: isUntaken }) =>
        onlyWords(end, at, LINKING) && !(isUntaken && end < at) && !tokens[end - 1]?.endsClause,
    );
    const after = endsClause
      ? undefined
      : free(({ start }) => onlyWords(at + 1, start, IN) && !/^و/.test(wordAt(start)));
    // In "90 overall but 68 in chemistry" the word is taken already.
    const isFreeAverage = (word: number): boolean =>
      AVERAGE.test(wordAt(word)) && !(isAverageNamed && tokens[word - 1]?.number !== undefined);
    const isNamed =
      isFreeAverage(at - 1) ||
      (/^(?:في?|in)$/.test(wordAt(at + 1)) && AVERAGE.test(wordAt(at + 2))) ||
      (!before && wordAt(at - 1) !== 'و' && isFreeAverage(at - 2) && tokens[at - 1]?.number === undefined) ||
      (!before && AVERAGE.test(wordAt(at + 1 + Number(isPercent))) && tokens[at + 2]?.number === undefined);
    // In "85 physics 90" the subject has a mark of its own.
    const isAfterTaken =
      after?.start === at + 1 && tokens[after.end]?.number !== undefined && !/^و/.test(wordAt(after.end));
    const isListedAfter =
      subjects.at(-1)?.end === tokens.length || tokens[subjects.at(-1)?.end ?? 0]?.number === undefined;
    const subject = before ?? (isAfterTaken && !isListedAfter ? undefined : after);
    if (number < (isNamed || subject || isPercent ? 20 : LOWEST_BARE_MARK)) continue;

    if (subject && !isNamed) said.bySubject.set(subject, number);
    else if (isNamed || !isAverageNamed) {
      said.average = number;
      isAverageNamed = isNamed;
    }
  }
  return said;
}
