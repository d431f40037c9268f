// A word beside a name can make it another thing, which the portal may lack.
import { isFrame } from './classes';
import { has, isField, isFirm, isPlace, type Mention } from './mentions';
import { type Common, isOrdinary } from './ordinary';
import { roleOf } from './roles';
import type { Script, Token } from './tokens';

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

const HEADS = /^[وبل]?(?:اداره|هندسه|طب|علم|تقنيه)$/;

/** A field of one word may be another field with a word beside it: إرشاد سياحي is not counselling, nor is marine law all of law. */
function mayBeQualified(tokens: Token[], mention: Mention, mentions: Mention[]): boolean {
  const { start, end, things } = mention;
  const isSubject = has(mention, 'school-subjects') && !things.some(({ id }) => id === 'engineering');
  if (
    end - start > 1 ||
    isSubject ||
    !/^(?:majors|degree-areas|school-subjects)$/.test(things[0]?.kind ?? '')
  )
    return false;
  const [before = '', noun = '', next = ''] = [start - 1, start, end].map(
    (at) => tokens[at]?.heard ?? tokens[at]?.word,
  );
  if (/[a-z]/.test(noun)) {
    const neighbour = mentions.find((other) => other.end === start);
    const isAdjective = /(?:al|ic|ar|ine|ce)$/.test(before);
    return things[0]?.fit === 'name' && isAdjective && neighbour?.things[0]?.fit !== 'name';
  }
  const agrees =
    /^(?:[وفب]?ال|لل)/.test(noun) === next.startsWith('ال') && noun.endsWith('ه') === next.endsWith('ه');
  const isAdjective = agrees && /^(?:ال..+|[^تيا].+[^نت])يه?$/.test(next);
  return (
    isAdjective ||
    (HEADS.test(noun) && /^ال|ات$/.test(next) && !mentions.some((other) => other.start === end))
  );
}

/** The role that heads a field's name, as in "football referee" and مفتش البيئة. */
function roleBeside(tokens: Token[], mention: Mention, script: Script | undefined): number {
  const { start, end, things } = mention;
  const isEnglish = script === 'english';
  const at = isEnglish ? end : start - 1;
  const wordAt = (place: number): string => tokens[place]?.heard ?? tokens[place]?.word ?? '';
  const role = roleOf(wordAt(at));
  const isOwnTitle =
    (things[0]?.kind === 'jobs' && things[0].fit === 'name' && !has(mention, 'majors')) ||
    roleOf(wordAt(isEnglish ? end - 1 : start));
  const isApart =
    tokens[isEnglish ? end - 1 : at]?.endsClause || (!isEnglish && /^و(?!ثا|را)/.test(wordAt(start)));
  return role && isField(mention) && !isOwnTitle && !isApart && !(role.isPlain && isFirm(mention)) ? at : -1;
}

/** "Aerospace engineer" is one thing that the portal lacks, and not two that it has. */
export function joinNarrowed(
  tokens: Token[],
  mentions: Mention[],
  script: Script | undefined,
  isCommon: Common,
): Mention[] {
  const absorbed = new Set<Mention>();
  for (const mention of mentions) {
    const at = roleBeside(tokens, mention, script);
    const head = mentions.find(({ start, end }) => start <= at && at < end);
    if (at < 0 || absorbed.has(mention) || (head && head.end - head.start > 1)) continue;
    if (head) absorbed.add(head);
    Object.assign(mention, {
      start: Math.min(mention.start, at),
      end: Math.max(mention.end, at + 1),
      things: [...mention.things, ...(head?.things ?? [])].map((thing) => ({ ...thing, fit: 'part' })),
      isNarrowed: true,
    });
  }
  for (const mention of mentions) {
    const head = tokens[mention.start];
    const jobs = new Set(mention.things.filter(({ kind }) => kind === 'jobs').map(({ id }) => id));
    const isTitle =
      mention.end - mention.start === 1 &&
      (jobs.size > (isFirm(mention) ? 1 : 0) || (jobs.size > 0 && roleOf(head?.word ?? '') !== undefined));
    const isStudied = mention.things.some(
      ({ kind, fit }) => kind !== 'jobs' && (fit === 'name' || fit === 'short'),
    );
    const isOpen = (isTitle && !isStudied) || mayBeQualified(tokens, mention, mentions);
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
        // The field says more than "engineer" does, and less than "nurse".
        const isRole = roleOf(head?.heard ?? head?.word ?? '') !== undefined;
        const inOrder = isRole ? [neighbour, mention] : [mention, neighbour];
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
