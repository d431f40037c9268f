import { type DatePrecision, isRealDate, isLikelyDate } from './days';
import { textLine } from './field-rules';
import { PROFILE_LIMITS, type SocialNetwork } from './profile';
import { plainCharacters, withoutInvisible } from './typed-codes';
import { array } from './validation';

/** Takes any digits and separators, with the year first or, as people write it here, last. */
function toIsoDate(typed: string): string {
  const parts = plainCharacters(typed).split(/\s*[-/.]\s*/);
  if (parts[0]?.length !== 4) parts.reverse();
  return parts.map((part) => part && part.padStart(2, '0')).join('-');
}

/** The day has begun somewhere, so nobody is refused today's date because of their time zone. */
const FURTHEST_ZONE_MS = 14 * 60 * 60 * 1000;

const realDate = (precision: DatePrecision) =>
  textLine()
    .transform((value: unknown) => (typeof value === 'string' ? toIsoDate(value) : value))
    .default('')
    .test(
      'real',
      'date',
      (value) => !value || (isRealDate(value, precision) && parseInt(value) >= PROFILE_LIMITS.firstYear),
    );

export const calendarDate = (precision: DatePrecision) =>
  realDate(precision).test(
    'likely',
    'date-far',
    (value) => !isRealDate(value ?? '', precision) || isLikelyDate(value, precision),
  );

export const pastDate = (precision: DatePrecision) =>
  realDate(precision).test(
    'past',
    'date-future',
    (value) => !(Date.parse(value) > Date.now() + FURTHEST_ZONE_MS),
  );

export const endDate = (precision: DatePrecision) =>
  realDate(precision)
    .test(
      'near',
      'date-far',
      (value) => !(parseInt(value) > new Date().getFullYear() + PROFILE_LIMITS.yearsAhead),
    )
    .test(
      'order',
      'date-order',
      (value, { parent }) => !value || value >= (parent as { startDate: string }).startDate,
    );

function parseWebLink(value: string): URL | undefined {
  try {
    const url = new URL(value);
    return /^https?:\/\/\S+$/i.test(value) && url.hostname.includes('.') && !url.username ? url : undefined;
  } catch {
    return undefined;
  }
}

const withScheme = (typed: string): string =>
  !typed || /^[a-z]+:/i.test(typed) ? typed : `https://${typed}`;

/** Only http and https, since it becomes a link. People leave the scheme out. */
export const webLink = (complete = withScheme) =>
  textLine()
    .transform((value: unknown) => (typeof value === 'string' ? complete(withoutInvisible(value)) : value))
    .default('')
    .max(255)
    .test('link', 'link', (value) => !value || parseWebLink(value) !== undefined);

const NETWORKS: Record<SocialNetwork, { profiles: string; hosts: RegExp }> = {
  linkedin: { profiles: 'https://www.linkedin.com/in/', hosts: /(^|\.)linkedin\.com$/ },
  twitter: { profiles: 'https://x.com/', hosts: /(^|\.)(x|twitter)\.com$/ },
  instagram: { profiles: 'https://www.instagram.com/', hosts: /(^|\.)instagram\.com$/ },
  facebook: { profiles: 'https://www.facebook.com/', hosts: /(^|\.)(facebook|fb)\.com$/ },
};

/** A profile's address, or just its user name. */
export function socialLink(network: SocialNetwork): ReturnType<typeof webLink> {
  const { profiles, hosts } = NETWORKS[network];
  const isUserName = (typed: string): boolean => /^@?[\w.-]+$/.test(typed) && !hosts.test(typed);
  return webLink((typed) => (isUserName(typed) ? profiles + typed.replace('@', '') : withScheme(typed))).test(
    'network',
    'other-network',
    (value) => {
      const url = parseWebLink(value);
      return !url || hosts.test(url.hostname);
    },
  );
}

/** Short items such as skills, each kept once. */
export const wordList = () =>
  array(textLine().defined())
    .default([])
    .max(PROFILE_LIMITS.words)
    .transform((words: unknown) =>
      Array.isArray(words)
        ? [...new Set(words.map((word: unknown) => textLine().cast(word)))].filter(Boolean)
        : words,
    )
    .test('lengths', 'word-too-long', (words) => words.every(({ length }) => length <= PROFILE_LIMITS.word));
