// Which published answer a question asks for. One is stated only when its wording and its meaning agree; the rest are offered.
import { Meanings } from '../../../../domain/answers/meanings';
import { type Asked, type Fit, Wordings } from '../../../../domain/answers/wordings';
import { has, isFirm } from '../../../../domain/assistant/mentions';
import { fieldsIn, hasMarks } from '../../../../domain/assistant/understand';
import { type Collection, derivedFrom } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { valuesOf } from '../../../../platform/search/documents';
import type { Reply, Scene } from './scene';
import { isShelved, SHELVES } from './shelves';

/** What a wording of several words must score to answer outside its own subject, and what it loses there. */
const ELSEWHERE = { least: 1.5, handicap: 0.75 };
/** The nearness, from 0 to 2, that each use of an entry needs. */
const NEAR = { oneWord: 0.3, elsewhere: 0.65, beside: 0.8, unhinted: 1.1, toOffer: 0.7 };
/** With no wording to go by, nearly all of the question must be the entry's. */
const UNWORDED = { ofQuestion: 0.75, ofTitle: 0.55 };
const MOST_OFFERED = 2;

const wordingsOf = derivedFrom(
  ({ entries }: Collection) =>
    new Wordings(
      entries.map((entry) => ({
        item: entry,
        wordings: valuesOf(entry, ['askedAs']),
        text: valuesOf(entry, ['title', 'description']).join(' '),
      })),
    ),
);

const meaningsOf = derivedFrom(
  ({ entries }: Collection) =>
    new Meanings(
      entries.map((entry) => ({
        item: entry,
        titles: valuesOf(entry, ['title']),
        wordings: valuesOf(entry, ['askedAs']),
        text: valuesOf(entry, ['description']).join(' '),
      })),
    ),
);

const askedIn = ({ asked: { reading, follows } }: Scene): Asked => ({
  words: reading.tokens.map(({ word }) => word),
  earlier: follows?.tokens.map(({ word }) => word),
  heard: new Map(reading.tokens.map(({ word, heard = word }) => [word, heard])),
  mayBeLatinArabic: reading.script !== 'english',
});

const isOpen = ({ asked }: Scene, general: Reply): boolean =>
  Boolean(general.lacking ?? general.isVague) && !['off-topic', 'admission-year'].includes(asked.intent);

/** An engine that has the marks or the names to work from knows more than any published text. */
function isWorkedOut(scene: Scene, general: Reply): boolean {
  const { intent, reading } = scene.asked;
  if (intent === 'likes-dislikes' && !general.lacking) return true;
  const namesCareer = fieldsIn(scene.asked).some((one) => isFirm(one) && !has(one, 'school-subjects'));
  return !SHELVES[intent] && !isOpen(scene, general) && (hasMarks(reading) || namesCareer);
}

/** Whether an entry is of the subject that the question is taken to be about. */
function isAtHome(scene: Scene, { item, length }: Fit<Entry>): boolean {
  const { intent, maybe, reading, isLikely } = scene.asked;
  if (intent !== 'unsure') return isShelved(scene, [intent], item);
  // One word is too little to go on when the subject itself is in doubt.
  return (
    isShelved(scene, maybe.slice(0, 1), item) &&
    (length > 1 || (isLikely && isShelved(scene, reading.cues, item)))
  );
}

function fitsElsewhere(scene: Scene, general: Reply, { item, score, length }: Fit<Entry>): boolean {
  const { intent, maybe, reading } = scene.asked;
  const isOfChoosing =
    !SHELVES[intent] && scene.field(item, 'group') === 'choosing' && !/^(?:off-topic|not-held)/.test(intent);
  const isHinted = isOfChoosing || isShelved(scene, [...maybe, ...reading.cues], item);
  const isTelling = length > 1 && score >= ELSEWHERE.least;
  return isOpen(scene, general)
    ? isTelling || (isHinted && intent === 'unsure' && length > 1)
    : isTelling && isHinted;
}

export interface FittingFaqs {
  sure?: Entry;
  /** Those that may be meant, the likeliest first. */
  offered: Entry[];
}

export function fittingFaqs(scene: Scene, general: Reply): FittingFaqs {
  const { intent, maybe } = scene.asked;
  if (isWorkedOut(scene, general)) return { offered: [] };
  const asked = askedIn(scene);
  const near = meaningsOf(scene.catalogue.faqs).near(asked);
  const nearnessOf = (entry: Entry): number =>
    (near.get(entry)?.ofQuestion ?? 0) + (near.get(entry)?.ofTitle ?? 0);

  const mayLookElsewhere = Boolean(SHELVES[intent]) || isOpen(scene, general);

  const worded = wordingsOf(scene.catalogue.faqs)
    .fitting(asked)
    .flatMap((fit) => {
      const [entry, nearness, isLong] = [fit.item, nearnessOf(fit.item), fit.length > 1];
      const score = fit.score + nearness;
      if (isAtHome(scene, fit)) return { entry, score, isSure: isLong || nearness >= NEAR.oneWord };
      const isBeside = isShelved(scene, SHELVES[intent]?.beside ?? [], entry);
      // A wording, its meaning and a telling word together outweigh a mistaken intent.
      const outweighs =
        mayLookElsewhere &&
        isLong &&
        near.get(entry)?.isPointed === true &&
        nearness >= (isBeside ? NEAR.beside : NEAR.unhinted);
      const isNear = nearness >= NEAR.elsewhere;
      const isSure = outweighs || (isNear && fitsElsewhere(scene, general, fit));
      const isOffered = isNear && isOpen(scene, general);
      return isSure || isOffered ? { entry, score: score - ELSEWHERE.handicap, isSure } : [];
    })
    .sort((a, b) => b.score - a.score);

  const subjects = intent === 'unsure' ? maybe : [intent];
  const alike = [...near]
    .filter(([entry, { isPointed }]) => isPointed && nearnessOf(entry) >= NEAR.toOffer)
    .filter(([entry]) => isShelved(scene, subjects, entry))
    .map(([entry]) => entry)
    .sort((a, b) => nearnessOf(b) - nearnessOf(a));
  const same = alike.slice(0, 1).find((entry) => {
    const { ofQuestion = 0, ofTitle = 0 } = near.get(entry) ?? {};
    return ofQuestion >= UNWORDED.ofQuestion && ofTitle >= UNWORDED.ofTitle;
  });

  const sure = worded.find(({ isSure }) => isSure)?.entry ?? same;
  const offered = new Set([...worded.map(({ entry }) => entry), ...alike]);
  return { sure, offered: [...offered].slice(0, MOST_OFFERED) };
}
