// Finds the catalogue's names in a question, the longest first.
import { STOP_WORDS, stem, wordSet } from '../search/words';
import { isClassed, isFrame } from './classes';
import type { Lexicon, Thing } from './lexicon';
import { isField, isInOman, type Mention } from './mentions';
import { joinNarrowed } from './narrowing';
import { type Common, isOrdinary } from './ordinary';
import type { Script, Token } from './tokens';
import { asField, asMeant, isWrittenPlace, latinForms, MOST_FORMS, stemsOf } from './word-forms';

const LONGEST_NAME = 6;
const MOST_READINGS = 24;
const COMPARING = /^(?:[وب]?(?:ال)?فرق|بين|قارن|between|difference|compare)$/;

const FIELDS = /^(?:(?:ال)?(?:تخصصات|برامج|مجالات)|منها|منهم|منهن|فقط|بس)$/;

const ARTICLES = wordSet('el al il');

const readingsOf = (forms: string[][]): string[][] =>
  forms.reduce<string[][]>(
    (readings, stems) =>
      readings.flatMap((reading) => stems.map((one) => [...reading, one])).slice(0, MOST_READINGS),
    [[]],
  );

/** When the likeliest reading is a name, the synonyms of the others do not count: العربي is no عربة. */
function namedBy(readings: string[][], typed: string[], lexicon: Lexicon): Thing[] {
  const [first = [], ...others] = readings.map((stems) => lexicon.named(stems, typed));
  const isName = first[0]?.fit === 'name';
  return [...first, ...others.flat().filter(({ fit }) => !isName || fit !== 'synonym')];
}

/** When the words are a major's as written, another major or a profession with the same stems is only akin to them. */
function writtenFirst(things: Thing[], written: Thing[]): Thing[] {
  if (!written.some(({ kind, fit }) => kind === 'majors' && fit === 'name')) return things;
  const isAkin = ({ kind, id, fit }: Thing): boolean =>
    fit === 'name' &&
    /^(?:jobs|majors)$/.test(kind) &&
    !written.some((one) => one.kind === kind && one.id === id);
  return [
    ...things.filter((thing) => !isAkin(thing)),
    ...things.filter(isAkin).map((thing): Thing => ({ ...thing, fit: 'synonym' })),
  ];
}

export function mentionsIn(
  tokens: Token[],
  script: Script | undefined,
  lexicon: Lexicon,
  isCommon: Common,
): Mention[] {
  const places = [...tokens.keys()].filter((at) => {
    const { word, heard = word } = tokens[at] as Token;
    return !STOP_WORDS.has(word) && !STOP_WORDS.has(heard) && !ARTICLES.has(word);
  });
  const words = places.map((at) => {
    const isOfFields = [at - 1, at + 1].some((near) =>
      FIELDS.test(tokens[near]?.heard ?? tokens[near]?.word ?? ''),
    );
    return asField(asMeant(tokens[at] as Token, lexicon, isCommon), isOfFields, lexicon);
  });
  const forms = words.map((token) => stemsOf(token, script, lexicon, isCommon));
  // Within a longer name, Latin letters may spell any of its words, though an everyday one is nearer.
  const spellings = places.map((at) => {
    const { word, heard } = tokens[at] as Token;
    return heard ? latinForms(word, lexicon).slice(0, MOST_FORMS).map(stem) : [];
  });

  function thingsAt(from: number, length: number): Thing[] {
    const span = words.slice(from, from + length);
    const between = tokens.slice(places[from], places[from + length - 1]);
    // A code typed with a space.
    if (length === 2 && /^[a-z]{2,3} \d{2,3}$/.test(span.map(({ word }) => word).join(' ')))
      return lexicon.named([span.map(({ word }) => word).join('')]);
    // The "science stream" is a side of the school, and a "job seeker" no researcher.
    if (/^(?:stream|track|section)$/.test(words[from + length]?.word ?? '')) return [];
    if (/^(?:ال)?باحث/.test(span[0]?.word ?? '') && tokens[(places[from] ?? 0) + 1]?.word === 'عن') return [];
    // "Study business" is not the subject "business studies".
    if (between.some(({ endsClause }) => endsClause) || span[0]?.word === 'study') return [];
    const own = forms.slice(from, from + length);
    const readings = readingsOf(
      length > 1
        ? own.map((stems, at) => [
            ...new Set([
              ...stems,
              ...stems.flatMap((one) => lexicon.meant(one)),
              ...(spellings[from + at] ?? []),
            ]),
          ])
        : own,
    );
    // "Fire fighter" is one word in the catalogue.
    const joined =
      length === 2 && script === 'english' ? [[stem(span.map(({ word }) => word).join(''))]] : [];
    const typed = span.map(({ word }) => word.replace(/^[وف](?=بال)/, ''));
    const written = lexicon.written(typed);
    const [only] = length === 1 ? span : [];
    const isEveryday = only !== undefined && isFrame(only.heard ?? only.word);
    // An everyday word is a name only when it is the whole of one, and a place only when it is written as one.
    const isMeant = ({ kind, fit }: Thing): boolean => {
      if (!only) return true;
      if (isInOman(kind)) return isWrittenPlace(only.word, tokens[(places[from] ?? 0) - 1]?.word, lexicon);
      if (fit === 'synonym') return !isEveryday || (!isClassed(only.word) && lexicon.knows(stem(only.word)));
      return fit !== 'part' || !isEveryday;
    };
    const named = writtenFirst(namedBy([...readings, ...joined], typed, lexicon), written).filter(isMeant);
    // مجال ثاني is a teaching major, but far more often "another field".
    if (/مجال$/.test(span[0]?.word ?? '') && !/تربيه|تخصص/.test(words[from - 1]?.word ?? '')) return [];
    if (span.every(({ word }) => isOrdinary(word)))
      return length > 1 ? named.filter(({ fit }) => fit === 'name') : [];
    // The first letter of وظيفي is no "and".
    const isJoined = ({ word }: Token, at: number): boolean =>
      at > 0 && /^(?:و|and$|or$|او$)/.test(word) && !/^و(?:ظيف|راث|ثا[يئ]ق|يب$|لاد|باي)/.test(word);
    const isList = tokens.slice(places[from], (places[from + length - 1] ?? 0) + 1).some(isJoined);
    // "Physics and chemistry" are two things, unless that is the very name of one.
    if (isList)
      return [
        ...(lexicon.isList(typed) ? written : []),
        ...named.filter(({ kind }) => kind === 'jobs' && length > 2),
      ].filter(
        ({ kind, fit }) =>
          fit === 'name' && (kind !== 'degree-areas' || !tokens.some(({ word }) => COMPARING.test(word))),
      );
    const isPlain = span.every(({ word }) => !isOrdinary(word) && !isCommon(word));
    const isPlace =
      span.length > 1 &&
      span.some(({ word }) => /^(?:ال)?(?:[كج](?:ليه|امعه)|college|university|uni)$/.test(word));
    // "A college for business" names none.
    if ((!isPlain && !isPlace) || isEveryday || between.some(({ word }) => word === 'for')) return named;
    const parts = readingsOf(own).flatMap((stems) => lexicon.holding(stems));
    return [
      ...named.filter(({ fit }) => fit !== 'part'),
      ...parts.filter(({ kind }) => kind !== 'institutions' || length > 1),
      ...named.filter(({ fit }) => fit === 'part'),
    ];
  }

  const mentions: Mention[] = [];
  for (let from = 0; from < words.length; from++) {
    for (let length = Math.min(LONGEST_NAME, words.length - from); length > 0; length--) {
      const things = thingsAt(from, length);
      if (things.length === 0) continue;
      const [start = 0, last = 0] = [places[from], places[from + length - 1]];
      mentions.push({ start, end: last + 1, typed: '', things, isRuledOut: false, isNarrowed: false });
      from += length - 1;
      break;
    }
  }
  // In "the civil engineer and the mechanical", the second shares the first one's noun.
  const stemsAt = (at: number): string[] => forms[places.indexOf(at)] ?? [];
  for (const lone of mentions.filter(({ start, end }) => end - start === 1)) {
    const full = mentions.find((other) => other.end - other.start === 2 && other.things[0]?.kind === 'jobs');
    const noun = full && stemsAt(script === 'english' ? full.end - 1 : full.start);
    const things = noun
      ? readingsOf([noun, stemsAt(lone.start)]).flatMap((stems) => lexicon.named(stems))
      : [];
    if (things[0]?.fit === 'name' && things[0].id !== full?.things[0]?.id) lone.things = things;
  }
  // إدارة alone is business, but in إدارة الوثائق it only starts the name that follows.
  const startsAnother = ({ start, end }: Mention): boolean =>
    end - start === 1 &&
    /^و?(?:اداره|علوم|تقنيه)$/.test(tokens[start]?.word ?? '') &&
    /^ال/.test(tokens[end]?.word ?? '') &&
    mentions.some((other) => other.start === end && isField(other));
  return joinNarrowed(
    tokens,
    mentions.filter((mention) => !startsAnother(mention)),
    script,
    isCommon,
  );
}
