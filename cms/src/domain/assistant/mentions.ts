// A name that a question holds, and what kind of thing it names.
import type { Thing, ThingKind } from './lexicon';

export { isOrdinary } from './ordinary';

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

export const isInOman = (kind: ThingKind): boolean => kind === 'wilayat' || kind === 'governorate';

export const has = (mention: Mention, ...kinds: ThingKind[]): boolean =>
  mention.things.some(({ kind }) => kinds.includes(kind));

export const isPlace = ({ things }: Mention): boolean =>
  ['wilayat', 'governorate', 'country'].includes(things[0]?.kind ?? '');

export const isInstitution = ({ things }: Mention): boolean => things[0]?.kind === 'institutions';

/** A profession, a major, a subject or a programme. */
export const isField = (mention: Mention): boolean => !isPlace(mention) && !isInstitution(mention);

export const isFirm = ({ things }: Mention): boolean => things[0]?.fit !== 'part';
