import type { NamedKind } from '../../../../domain/assistant/lexicon';
import type { Mention } from '../../../../domain/assistant/mentions';
import { type PageName, PAGES } from '../../../../domain/assistant/pages';
import type { Understanding } from '../../../../domain/assistant/understand';
import { type Catalogue, versionOf } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { linkedEntries } from '../../../../platform/catalogue/present';
import { siteSettingsOf } from '../../../../platform/site-settings';
import { withQuery } from '../../../../shared/addresses';
import type { Applicant } from '../../../../shared/applicant';
import type { Choice, Link } from '../../../../shared/assistant';
import type { Kind } from '../../../../shared/catalogue';
import { type Formatter, formatterFor } from '../../../../shared/format';
import { DEFINITIONS, KINDS } from '../../../../shared/kinds';
import { inLocale, type Locale } from '../../../../shared/locales';
import type { InterestResult } from '../../../../shared/scales';

type Maybe<Value> = Value | false | undefined | '';

export interface Reply {
  /** Sentences. */
  text: Maybe<string>[];
  /** Best first. */
  links: Maybe<Entry | Link>[];
  choices?: Choice[];
  /** What is said of the names in the question. It stays when a narrower answer replaces the rest. */
  particular?: Pick<Reply, 'text' | 'links'>;
  /** It found nothing in the question to work from. */
  isVague?: boolean;
  /** The portal does not hold the answer. */
  isDeclined?: boolean;
  /** What staff could add: the name that was not found, or else the question. */
  lacking?: string | true;
}

/** What the account holds. It never has the pupil's audiences. */
interface Personal {
  applicant: Omit<Applicant, 'audiences'> | null;
  interests: InterestResult | null;
  level: number[];
}

interface Held {
  marks: boolean;
  interests: boolean;
}

export interface Setting {
  catalogue: Catalogue;
  locale: Locale;
  question: string;
  now: Date;
  /** Only with the person's agreement. */
  personal?: Personal;
  /** What the account holds, while the person has not yet been asked about using it. */
  unasked?: Held;
  /** The same, once they have said no. They can still change their mind. */
  refused?: Held;
}

const ARABIC_PLURAL = new Intl.PluralRules('ar');

/** One question with all that its reply is written from. */
export class Scene {
  readonly catalogue: Catalogue;
  readonly locale: Locale;
  readonly format: Formatter;

  constructor(
    readonly setting: Setting,
    readonly asked: Understanding,
  ) {
    this.catalogue = setting.catalogue;
    this.locale = setting.locale;
    this.format = formatterFor(this.locale, siteSettingsOf(this.catalogue).timeZone);
  }

  say(arabic: string, english: string): string {
    return inLocale([arabic, english], this.locale);
  }

  /** In Arabic it is in the genitive, so it follows a noun or a preposition. */
  programmes(count: number): string {
    const forms: Partial<Record<Intl.LDMLPluralRule, string>> = {
      one: 'برنامج واحد',
      two: 'برنامجين',
      few: `${count} برامج`,
      many: `${count} برنامجًا`,
    };
    return this.say(
      forms[ARABIC_PLURAL.select(count)] ?? `${count} برنامج`,
      `${count} programme${count === 1 ? '' : 's'}`,
    );
  }

  field(entry: Entry, name: string): unknown {
    return versionOf(entry, this.locale)[name];
  }

  title(entry: Entry): string {
    const { title, sample, code } = versionOf(entry, this.locale);
    const coded = entry.kind === 'academic-degrees' && code ? `${title} (${String(code)})` : title;
    return sample ? `${coded} (${this.say('تجريبي', 'sample')})` : coded;
  }

  titles(entries: Entry[]): string {
    return this.list(entries.map((entry) => this.title(entry)));
  }

  /** With commas alone, since many titles hold an "and". */
  list(items: string[]): string {
    return [...new Set(items)].join(this.say('، ', ', '));
  }

  summary(entry: Entry): string {
    return versionOf(entry, this.locale).summary;
  }

  linked(entry: Entry, field: string): Entry[] {
    return linkedEntries(this.catalogue, entry, field);
  }

  /** The entries of a kind that link to this one, those that name it first before the rest. */
  linking(kind: Kind, field: string, { documentId }: Entry): Entry[] {
    const placeIn = (entry: Entry): number => entry.links[field]?.indexOf(documentId) ?? -1;
    const entries: Entry[] = this.catalogue[kind].entries;
    return entries.filter((entry) => placeIn(entry) >= 0).sort((a, b) => placeIn(a) - placeIn(b));
  }

  /** Undefined unless it is published. */
  entry(kind: Kind, slug = ''): Entry | undefined {
    return this.catalogue[kind].atAddress(slug);
  }

  /** What a mention is among these kinds, the best fit first. */
  entriesOf({ things }: Mention, ...kinds: NamedKind[]): Entry[] {
    const entries = things.flatMap(({ kind, id }) => {
      const wanted = kinds.find((one) => one === kind);
      return (wanted && this.entry(wanted, id)) ?? [];
    });
    return [...new Set(entries)];
  }

  page(name: PageName, query: Parameters<typeof withQuery>[1] = {}): Link {
    const [path, label] = PAGES[name];
    return { label: inLocale(label, this.locale), path: withQuery(path, query) };
  }

  /** The fixed page or published entry at an address that an editor typed. */
  at(address: string): Entry | Link | undefined {
    const path = address.replace(/^(?:https?:\/\/[^/]+)?(?:\/en(?=\/))?/, '');
    const [route = ''] = path.split('?');
    const fixed = Object.values(PAGES).find(([own]) => own === route);
    if (fixed) return { label: inLocale(fixed[1], this.locale), path };
    const [, list, slug] = /^(.*)\/([^/]+)$/.exec(route) ?? [];
    return KINDS.filter((kind) => (DEFINITIONS[kind].page?.entries ?? DEFINITIONS[kind].page?.list) === list)
      .map((kind) => this.entry(kind, slug))
      .find(Boolean);
  }

  linkTo(entry: Entry): Link {
    const { page } = DEFINITIONS[entry.kind];
    return {
      label: this.title(entry),
      path: page ? `${page.entries ?? page.list}/${entry.slug}` : PAGES.faq[0],
    };
  }

  choice(label: string, question = label): Choice {
    return { label, question };
  }

  /** For someone who said no, the way to agree after all. */
  secondThought(needed: keyof Held): Choice[] {
    const { question, refused } = this.setting;
    const label = this.say('استخدم درجاتي ونتائجي المحفوظة', 'Use my saved marks and results');
    return refused?.[needed] ? [{ label, question, useRecord: true }] : [];
  }

  /** Asks the question again, with the agreement given or refused. */
  agreementChoices(): Choice[] {
    const { question } = this.setting;
    return [
      { label: this.say('نعم، استخدمها', 'Yes, use them'), question, useRecord: true },
      { label: this.say('لا، شكرًا', 'No, thanks'), question, useRecord: false },
    ];
  }
}
