// Finds the catalogue's names in a question, the longest first.
import { isFiller } from '../search/filler';
import { STOP_WORDS, stem, wordSet } from '../search/words';
import { isClassed, isFrame } from './classes';
import { distance } from './hearing';
import type { Lexicon, Thing, ThingKind } from './lexicon';
import type { Script, Token } from './tokens';

export interface Mention {
  /** Its tokens are those from `start` up to, and without, `end`. */
  start: number;
  end: number;
  /** As typed, with any word that narrows it. */
  typed: string;
  /** All that it could be, the best fit first. */
  things: Thing[];
  isRuledOut: boolean;
  /** A word beside it makes it another thing: "nuclear" before "engineer". */
  isNarrowed: boolean;
}

const LONGEST_NAME = 6;
const MOST_FORMS = 4;
const MOST_READINGS = 24;
/** A shorter word is one slip from too many others. */
const SHORTEST_CORRECTED = 7;
const CLEARLY_NEARER = 0.3;

/** Words of questions that are also names, or one slip from a name, in some catalogue or synonym. */
const ORDINARY = wordSet(`
  مستشار مستشارة مرشد مرشدة أخصائي أخصائية موجه طالب طالبة خريج خريجة موظف موظفة عامل حساب حسابي معدل نسبة مقابلة صف رقم
  مشروع مشاريع سيرة دورة كورس منحة بعثة قبول مقعد رغبة رغبات فرز نتيجة شركة شركات كلية كليات جامعة جامعات مدرسة مواد مادة
  خاص خاصة داخلية خارجية وسطى حكومة حكومي دخل رسوم سجل تسجيل مطلوب أساس مساعد مساعدة يساعد أساعد مدير بكالريوس متخرج متخرجة يصلح أطفالي سنين معلمتي أستاذة سوق منح شغل
  عالم مهني خدمة طريق حال جديد بيت ناس كتاب قائمة سؤال موعد شهادة دبلوم علمي أدبي مصيرة سنة بدية محل مقياس ميول ينفع بالضبط ألغاز رقمي تخصصي معلقة مالي حسابين أساسيات عيال شرط مخرجات بداية wla wala
  diploma degree teach teaches short training something plants advisor adviser counsellor counselor consultant student graduate grad worker employee user account average interview
  class project cv course college colleges university universities uni school subject subjects mark marks grade score
  private government company companies office help assistant manager book model professional model test list offer
  us me do so no go am pay apply seat seats fees guide career free online years year time start best open well between than versus vs
  fine hiring learn new real successful professional certified famous female male future junior senior every any some`);

const COMPARING = /^(?:[وب]?(?:ال)?فرق|بين|قارن|between|difference|compare)$/;

const FIELDS = /^(?:(?:ال)?(?:تخصصات|برامج|مجالات)|منها|منهم|منهن|فقط|بس)$/;

const ARTICLES = wordSet('el al il');

export const isOrdinary = (word: string): boolean =>
  STOP_WORDS.has(word) ||
  isFiller(word) ||
  isFiller(word.replace(/^[وب](?=....)/, '')) ||
  ORDINARY.has(word) ||
  ORDINARY.has(word.replace(/^ال/, ''));

/** Without the letters that Arabic joins to a word, the case ending of طيارًا, or a dropped last hamza. */
function arabicForms(word: string): string[] {
  const bare = [word, word.replace(/^[وف]/, ''), word.replace(/^[وف]?[بلكعف](?=...|طب$)/, '')];
  const endings = (form: string): string[] => [
    form,
    form.replace(/(?<=...)ا$/, ''),
    form.replace(/(?<=...)ه$/, 'ا'),
    form.replace(/(?<=..ات)ي$/, ''),
    form.replace(/(?<=...)(?:ي?ين|تي?)$/, ''),
  ];
  return [...bare, ...bare.flatMap(endings)];
}

function latinForms(word: string, lexicon: Lexicon): string[] {
  const bare = word.replace(/^(?:[bfwl][aei]?|[aei])l(?=...)/, '');
  const forms = new Set([word, bare, bare.replace(/(?<=....)(?:[ae]h?|aa?t|(?:ee|i)n)$/, '')]);
  return [...forms].flatMap((form) => (form.length > 2 || /\d/.test(form) ? lexicon.spelt(form) : []));
}

/** Latin letters that spell an everyday word are that word, unless they spell a name's word better. */
function asMeant(token: Token, lexicon: Lexicon, isCommon: Common): Token {
  const { word, heard } = token;
  if (!heard || !(isOrdinary(heard) || isCommon(heard))) return token;
  const isName = lexicon
    .spelt(word)
    .some((name) => distance(word, name) + CLEARLY_NEARER < distance(word, heard));
  return isName ? token : { ...token, word: heard };
}

/** The stems that a token may stand for, the likeliest first. */
function stemsOf(
  { word, typed, heard, number }: Token,
  script: Script | undefined,
  lexicon: Lexicon,
  isCommon: Common,
): string[] {
  const known = (forms: string[]): string[] =>
    [...new Set(forms.map(stem))].filter((form) => lexicon.knows(form)).slice(0, MOST_FORMS);
  if (number !== undefined) return [];
  if (word === 'it') return typed === 'IT' ? [word] : [];
  const isArabic = /[ء-ي]/.test(word);
  const asTyped = known(isArabic && !isOrdinary(word) ? arabicForms(word) : [word]);
  const spellsName = heard !== undefined && lexicon.named([stem(heard)]).length > 0;
  if (isOrdinary(word) || (isCommon(word) && asTyped.length === 0 && !spellsName)) return asTyped;
  if (!isArabic && script !== 'english' && (script || asTyped.length === 0)) {
    const spelt = latinForms(word, lexicon).sort((a, b) => distance(word, a) - distance(word, b));
    const forms = [
      ...(heard ? [heard] : []),
      ...spelt,
      ...(heard && spelt.length === 0 ? arabicForms(heard) : []),
    ];
    const stems = known(forms.filter((form) => !isOrdinary(form) || ORDINARY.has(form)));
    if (stems.length > 0) return [...asTyped, ...stems];
  }
  if (asTyped.length > 0 || word.replace(/^ال/, '').length < SHORTEST_CORRECTED) return asTyped;
  return known(lexicon.corrections(word).filter((other) => other[0] === word[0] && !isOrdinary(other)));
}

/** By their stems, منحة would be Manah and صورتي would be Sur. A last letter may be typed another way: نزوا, ابرا. */
function isWrittenPlace(word: string, lexicon: Lexicon): boolean {
  if (!/[ء-ي]/.test(word)) return true;
  const bare = [word, word.replace(/^[وف]/, ''), word.replace(/^[وف]?[بلكعف]/, '')];
  const forms = bare.flatMap((form) => [form, `${form}ء`, form.replace(/ه$/, 'ا'), form.replace(/ا$/, 'ي')]);
  return (
    forms.some((form) =>
      lexicon.written([form]).some(({ kind }) => /^(?:wilayat|governorate)$/.test(kind)),
    ) || !arabicForms(word).some((form) => lexicon.knows(stem(form)))
  );
}

/** In "the medical ones only" and "health majors", the adjective names a field. */
function asField(token: Token, isOfFields: boolean, lexicon: Lexicon): Token {
  const word = token.heard ?? token.word;
  if (!isOfFields || !/...يه$|^(?:ال)?طبيه$/.test(word)) return token;
  const nouns = [word.replace(/يه$/, 'ه'), word.replace(/يه$/, ''), word.replace(/ويه$/, 'يه')];
  const isFieldName = (form: string): boolean =>
    lexicon.named([stem(form)]).some(({ kind }) => kind === 'degree-areas' || kind === 'majors');
  const noun = isFieldName(word) ? undefined : nouns.find(isFieldName);
  return noun ? { ...token, word: noun } : token;
}

/** Whether a word is one that questions of many kinds use. */
export type Common = (word: string) => boolean;

const readingsOf = (forms: string[][]): string[][] =>
  forms.reduce<string[][]>(
    (readings, stems) =>
      readings.flatMap((reading) => stems.map((one) => [...reading, one])).slice(0, MOST_READINGS),
    [[]],
  );

/** When the likeliest reading is a name, the synonyms of the others do not count: العربي is no عربة. */
function namedBy(readings: string[][], lexicon: Lexicon): Thing[] {
  const [first = [], ...others] = readings.map((stems) => lexicon.named(stems));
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

export const has = (mention: Mention, ...kinds: ThingKind[]): boolean =>
  mention.things.some(({ kind }) => kinds.includes(kind));

export const isPlace = ({ things }: Mention): boolean =>
  ['wilayat', 'governorate', 'country'].includes(things[0]?.kind ?? '');

export const isInstitution = ({ things }: Mention): boolean => things[0]?.kind === 'institutions';

/** A profession, a major, a subject or a programme. */
export const isField = (mention: Mention): boolean => !isPlace(mention) && !isInstitution(mention);

export const isFirm = ({ things }: Mention): boolean => things[0]?.fit !== 'part';

/** The word before an English title, or after an Arabic one, when it is no word of the question's own. */
function narrowing(
  tokens: Token[],
  { start, end }: Mention,
  script: Script | undefined,
  isCommon: Common,
): number {
  const isEnglish = script === 'english' || (!script && /[a-z]/.test(tokens[start]?.word ?? ''));
  const at = isEnglish ? start - 1 : end;
  const token = tokens[at];
  if (!token || token.number !== undefined || tokens[isEnglish ? at : end - 1]?.endsClause) return -1;
  const { word, heard = word } = token;
  if (
    word.length < (isEnglish ? 2 : 3) ||
    [word, heard].some((one) => isOrdinary(one) || isCommon(one) || isFrame(one))
  )
    return -1;
  // An Arabic adjective has the article when its noun does, and what starts like this is a verb or "and".
  const isDefinite = (one = ''): boolean => /^(?:[وفب]?ال|لل)/.test(one);
  const isApart = isDefinite(tokens[end - 1]?.word)
    ? !word.startsWith('ال')
    : /^(?:[ويل]|[بف]ال|y)/.test(word);
  return isEnglish || !isApart ? at : -1;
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
    const written = lexicon.written(span.map(({ word }) => word));
    // An everyday word is a name only when it is the whole of one, and a place only when it is written as one.
    const isEveryday = length === 1 && span.every(({ word, heard = word }) => isFrame(heard));
    const isMeant = ({ kind, fit }: Thing): boolean =>
      /^(?:wilayat|governorate)$/.test(kind)
        ? length > 1 || span.every(({ word }) => isWrittenPlace(word, lexicon))
        : !(fit === 'part'
            ? isEveryday
            : fit === 'synonym' && isEveryday && span.every(({ word }) => isClassed(word)));
    const named = writtenFirst(namedBy([...readings, ...joined], lexicon), written).filter(isMeant);
    // مجال ثاني is a teaching major, but far more often "another field".
    if (/مجال$/.test(span[0]?.word ?? '') && !/تربيه|تخصص/.test(words[from - 1]?.word ?? '')) return [];
    if (span.every(({ word }) => isOrdinary(word)))
      return length > 1 ? named.filter(({ fit }) => fit === 'name') : [];
    const isJoined = (token: Token, at: number): boolean => at > 0 && /^(?:و|and$|or$|او$)/.test(token.word);
    const isList = tokens.slice(places[from], (places[from + length - 1] ?? 0) + 1).some(isJoined);
    // "Physics and chemistry" are two things, unless that is the very name of one.
    if (isList)
      return [...written, ...named.filter(({ kind }) => kind === 'jobs' && length > 2)].filter(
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

/** A field of one word with an adjective after it may be another field: إرشاد سياحي is not counselling. */
function hasAdjective(tokens: Token[], mention: Mention): boolean {
  const { start, end, things } = mention;
  const [noun = '', next = ''] = [start, end].map((at) => tokens[at]?.heard ?? tokens[at]?.word);
  const agrees = /^(?:[وفب]?ال|لل)/.test(noun) === next.startsWith('ال') && noun.endsWith('ه') === next.endsWith('ه');
  const isField = things[0]?.kind === 'majors' && !has(mention, 'school-subjects', 'degree-areas');
  return end - start === 1 && isField && agrees && /^(?:ال|[^تيا])..+[^نت]يه?$/.test(next);
}

/** "Aerospace engineer" is one thing that the portal lacks, and not two that it has. */
function joinNarrowed(
  tokens: Token[],
  mentions: Mention[],
  script: Script | undefined,
  isCommon: Common,
): Mention[] {
  const absorbed = new Set<Mention>();
  for (const mention of mentions) {
    const jobs = new Set(mention.things.filter(({ kind }) => kind === 'jobs').map(({ id }) => id));
    const isTitle = mention.end - mention.start === 1 && jobs.size > (isFirm(mention) ? 1 : 0);
    const isField = mention.things.some(
      ({ kind, fit }) => kind !== 'jobs' && (fit === 'name' || fit === 'short'),
    );
    const isOpen = (isTitle && !isField) || hasAdjective(tokens, mention);
    const at = isOpen && !absorbed.has(mention) ? narrowing(tokens, mention, script, isCommon) : -1;
    const neighbour = mentions.find(({ start, end }) => start <= at && at < end);
    const standsAlone =
      neighbour &&
      (isPlace(neighbour) || (neighbour.things[0]?.kind === 'jobs' && neighbour.things[0].fit === 'name'));
    if (at >= 0 && !standsAlone) {
      mention.isNarrowed = true;
      mention.start = Math.min(mention.start, neighbour?.start ?? at);
      mention.end = Math.max(mention.end, neighbour?.end ?? at + 1);
      if (neighbour) {
        absorbed.add(neighbour);
        // The field says more than "engineer" does.
        const inOrder = isTitle ? [neighbour, mention] : [mention, neighbour];
        mention.things = inOrder.flatMap(({ things }) => things).map((thing) => ({ ...thing, fit: 'part' }));
      }
    }
    mention.typed = tokens
      .slice(mention.start, mention.end)
      .map(({ typed }) => typed)
      .join(' ');
  }
  return mentions.filter((mention) => !absorbed.has(mention));
}
