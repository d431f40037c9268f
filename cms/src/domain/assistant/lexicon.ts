// The names that a question can hold, taken from the catalogue.
import { LRUCache } from 'lru-cache';
import { foldedWords } from '../../shared/fold';
import { GOVERNORATES } from '../../shared/wilayats';
import { splitKeywords } from '../split';
import type { Synonym } from '../search/synonyms';
import { Vocabulary } from '../search/vocabulary';
import { STOP_WORDS, stem, withoutArticle, wordSet } from '../search/words';

export const NAMED_KINDS = [
  'jobs',
  'majors',
  'degree-areas',
  'school-subjects',
  'institutions',
  'academic-degrees',
] as const;
export type NamedKind = (typeof NAMED_KINDS)[number];

export type ThingKind = NamedKind | 'wilayat' | 'governorate' | 'country';

/** `name` is one of its own names, `short` a natural shortening of one, `synonym` an editor's, and `part` some of its words. */
const FITS = ['name', 'short', 'synonym', 'part'] as const;
type Fit = (typeof FITS)[number];

export interface Thing {
  kind: ThingKind;
  /** A slug, a wilayat's code or a country's name. */
  id: string;
  fit: Fit;
}

export interface NamedRecord {
  slug: string;
  versions: Record<string, unknown>[];
}

/** A major is known without these: "civil" for civil engineering. */
const GENERAL = wordSet(`
  الهندسة هندسة علوم العلوم علم تقنية تقنيات إدارة اللغة دراسات طب
  engineering science sciences studies technology management language`);

/** Parts of names that say nothing alone. */
const VAGUE = new Set(
  [
    ...GENERAL,
    ...wordSet(`
    عمل عام عامة عالي خاص خاصة أساسي مهني مهنية تخصص برامج بعثات مفتوحة غير مؤكد أول ثاني مجال معلومات صحة سلامة تعليم
    نظم تشغيل فحص قيادة تركيب تطوير حساب ضبط جودة مهارات أخرى أجنبية مدرسية مدرسة وطني دراسة خدمات خدمة تحليل علاقات
    كلية جامعة معهد مركز تدريب عمان دولية وطنية حديثة عربية تطبيقية بنات سلطان معرفة هيئة عالمية علمية ملكية
    تدريس teaching نفس أشياء إنترنت وظيفي مبكرة تعلم كميات تأهيل مجتمع رعاية بيع أمن سطح عمليات أصول حلي نقل صيانة اتصال ضابط مدن أرض
    work general public other skills open choice major programmes whose not confirmed later chosen branch things internet
    information early primary field operations control quality training care health safety social data systems applied
    college university institute centre oman national international modern global women school basic advanced plant
    family development digital mass land machine learning process commercial society building studies rock pure town`),
  ].map(stem),
);

const keyWords = (text: string): string[] => foldedWords(text).filter((word) => !STOP_WORDS.has(word));

/** Word order is free: "Nizwa University" is "University of Nizwa". */
const keyOf = (stems: string[]): string => stems.toSorted().join(' ');

const spellingOf = (words: string[]): string => words.map(withoutArticle).join(' ');

const textsOf = (versions: NamedRecord['versions'], field: string): string[] =>
  versions.flatMap((version) => [version[field] ?? []].flat().flatMap((text) => splitKeywords(String(text))));

/** "Tourism and hospitality" is also each of the two, and each without its general word. */
function shortNamesOf(title: string): string[] {
  const pieces = title.replace(/\(.*\)/, '').split(/ and | or | أو | و(?!ظيف|طن)/);
  const bare = pieces.map((piece) => keyWords(piece).filter((word) => !GENERAL.has(word)));
  const general = keyWords(title).find((word) => GENERAL.has(word));
  return [
    ...pieces,
    ...bare.map((words) => words.join(' ')),
    ...(general ? bare.map((words) => [general, ...words].join(' ')) : []),
  ].filter((name) => {
    const words = keyWords(name);
    return words.length > 1 || words.some((word) => !VAGUE.has(stem(word)));
  });
}

/** The noun of a title: its first word in Arabic, and its last in English. */
const headOf = (stems: string[]): string | undefined => stems.at(/[a-z]/.test(stems.join('')) ? -1 : 0);

export class Names {
  readonly vocabulary = new Vocabulary();
  readonly stems = new Set<string>();
  private readonly whole = new Map<string, Thing[]>();
  readonly bySpelling = new Map<string, Thing[]>();
  /** The spellings of the names that hold an "and" of their own. */
  readonly lists = new Set<string>();
  private readonly byStem = new Map<string, { thing: Thing; stems: string[] }[]>();

  add(name: string, thing: Thing, hasParts = false): void {
    const words = keyWords(name);
    if (words.length === 0) return;
    const stems = this.learn(words);
    const known = this.whole.get(keyOf(stems)) ?? [];
    if (!known.some(({ kind, id }) => kind === thing.kind && id === thing.id))
      this.whole.set(keyOf(stems), [...known, thing]);
    this.bySpelling.set(spellingOf(words), [...(this.bySpelling.get(spellingOf(words)) ?? []), thing]);
    if (/ (?:و|أو |and |or )/.test(name)) this.lists.add(spellingOf(words));
    if (!hasParts) return;
    for (const one of stems) this.byStem.set(one, [...(this.byStem.get(one) ?? []), { thing, stems }]);
  }

  learn(words: string[]): string[] {
    const stems = words.map(stem);
    this.vocabulary.add([...new Set([...words, ...stems])]);
    for (const one of stems) this.stems.add(one);
    return stems;
  }

  named(stems: string[]): Thing[] {
    return this.whole.get(keyOf(stems)) ?? [];
  }

  /** What has all these words in a name, the shortest name first. */
  holding(stems: string[]): Thing[] {
    if (stems.every((one) => VAGUE.has(one))) return [];
    return (this.byStem.get(stems[0] ?? '') ?? [])
      .filter((name) => stems.every((one) => name.stems.includes(one)))
      .filter(
        ({ thing, stems: all }) => thing.kind !== 'jobs' || stems.length > 1 || headOf(all) === stems[0],
      )
      .sort((a, b) => a.stems.length - b.stems.length)
      .map(({ thing }) => ({ ...thing, fit: 'part' }));
  }
}

const OTHER_NAMES: Partial<Record<NamedKind, string>> = {
  jobs: 'alternativeTitles',
  majors: 'otherNames',
  'school-subjects': 'otherNames',
  institutions: 'shortNames',
};

export function namesOf(kind: NamedKind, records: NamedRecord[]): Names {
  const names = new Names();
  if (kind === 'academic-degrees') {
    for (const { slug, versions } of records) {
      for (const code of textsOf(versions.slice(0, 1), 'code'))
        names.add(code, { kind, id: slug, fit: 'name' });
      const countries = textsOf(versions, 'country');
      for (const country of countries)
        names.add(country, { kind: 'country', id: countries[0] ?? country, fit: 'name' });
    }
    return names;
  }
  // Thousands of imported professions count by their titles alone. Search knows their other names.
  const isImported = ({ versions }: NamedRecord): boolean => (versions[0]?.source ?? 'darbi') !== 'darbi';
  const own = records.filter((record) => !isImported(record));
  const titlesOf = ({ versions }: NamedRecord): string[] => versions.map(({ title }) => String(title));
  const otherNamesOf = ({ versions }: NamedRecord): string[] => textsOf(versions, OTHER_NAMES[kind] ?? '');
  const addAll = (list: NamedRecord[], of: (record: NamedRecord) => string[], fit: Fit): void => {
    for (const record of list)
      for (const name of of(record)) names.add(name, { kind, id: record.slug, fit }, list === own);
  };
  addAll(own, titlesOf, 'name');
  addAll(own, otherNamesOf, 'name');
  addAll(records.filter(isImported), titlesOf, 'name');
  if (kind !== 'jobs' && kind !== 'institutions')
    addAll(
      own,
      (record) => titlesOf(record).flatMap(shortNamesOf),
      kind === 'degree-areas' ? 'synonym' : 'short',
    );
  // "Mathematics" is either of the two, and "advanced" is one.
  const mathematics = own.filter(({ versions }) => versions[0]?.group === 'mathematics');
  addAll(mathematics, (record) => titlesOf(record).flatMap(keyWords), 'short');
  return names;
}

function placeNames(): Names {
  const names = new Names();
  const add = (name: string, thing: Thing): void => {
    for (const form of [name, name.replace(/\bA[a-z]{1,2}[ -]/, '')]) names.add(form, thing);
  };
  for (const { slug, name, wilayats } of GOVERNORATES) {
    for (const text of Object.values(name)) {
      add(text, { kind: 'governorate', id: slug, fit: 'name' });
      add(text.replace(/^(?:شمال|جنوب|North|South) /, ''), { kind: 'governorate', id: slug, fit: 'name' });
    }
    for (const wilayat of wilayats)
      for (const text of Object.values(wilayat.name)) {
        add(text, { kind: 'wilayat', id: wilayat.code, fit: 'name' });
        add(text.replace(/ (?:بني|Bani) .*/, ''), { kind: 'wilayat', id: wilayat.code, fit: 'name' });
      }
  }
  return names;
}

const PLACES = placeNames();

export class Lexicon {
  private readonly parts: Names[];
  /** Spelling is slow, and each follow-up reads the same earlier questions again. */
  private readonly heard = new LRUCache<string, string[]>({ max: 5000 });
  private readonly everyday = new Names();
  private readonly meanings = new Map<string, string[][]>();
  private readonly writtenMeanings = new Map<string, string[][]>();

  constructor(names: Names[], synonyms: readonly Synonym[]) {
    this.parts = [...names, PLACES, this.everyday];
    for (const { phrases, meanings } of synonyms)
      for (const phrase of meanings.length > 0 ? phrases : []) {
        const key = keyOf(this.everyday.learn(keyWords(phrase)));
        const meant = meanings.map((meaning) => keyWords(meaning).map(stem));
        this.meanings.set(key, [...(this.meanings.get(key) ?? []), ...meant]);
        const spelling = spellingOf(keyWords(phrase));
        this.writtenMeanings.set(spelling, [...(this.writtenMeanings.get(spelling) ?? []), ...meant]);
      }
  }

  knows(wordStem: string): boolean {
    return this.parts.some(({ stems }) => stems.has(wordStem));
  }

  /** The single words that a synonym gives for this one. */
  meant(wordStem: string): string[] {
    return (this.meanings.get(wordStem) ?? []).filter((words) => words.length === 1).flat();
  }

  spelt(latin: string): string[] {
    const words = this.heard.get(latin) ?? this.parts.flatMap(({ vocabulary }) => vocabulary.spelt(latin));
    this.heard.set(latin, words);
    return words;
  }

  corrections(word: string): string[] {
    return this.parts.flatMap(({ vocabulary }) => vocabulary.corrections(word));
  }

  /** What these words name outright or through a synonym, the best fit first. A synonym that is `typed` just so hides those that only share its stems. */
  named(stems: string[], typed: string[] = []): Thing[] {
    const outright = (words: string[]): Thing[] => this.parts.flatMap((names) => names.named(words));
    const akin = this.meanings.get(keyOf(stems));
    const meant = (akin ? (this.writtenMeanings.get(spellingOf(typed)) ?? akin) : []).flatMap(
      (meaning): Thing[] => {
        const things = outright(meaning).filter(({ kind }) => kind !== 'wilayat');
        return things.length > 0
          ? things.map((thing) => ({ ...thing, fit: 'synonym' }))
          : this.holding(meaning);
      },
    );
    return [...outright(stems), ...meant].sort((a, b) => FITS.indexOf(a.fit) - FITS.indexOf(b.fit));
  }

  /** What is written just so. Stems alone cannot tell محاسبة from محاسب, or رياضيات from رياضية. */
  written(words: string[]): Thing[] {
    return this.parts.flatMap(({ bySpelling }) => bySpelling.get(spellingOf(words)) ?? []);
  }

  isList(words: string[]): boolean {
    return this.parts.some(({ lists }) => lists.has(spellingOf(words)));
  }

  holding(stems: string[]): Thing[] {
    return this.parts.flatMap((names) => names.holding(stems));
  }
}
