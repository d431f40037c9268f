// A narrow question gets the published answer or the guide's passage that fits it, in place of its subject's general answer.
import { Passages } from '../../../../domain/answers/passages';
import { type Fit, Wordings } from '../../../../domain/answers/wordings';
import type { Intent } from '../../../../domain/assistant/intents';
import { has, isFirm } from '../../../../domain/assistant/mentions';
import { fieldsIn, hasMarks } from '../../../../domain/assistant/understand';
import { plainText } from '../../../../domain/rich-text';
import { type Collection, derivedFrom } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { textsIn, valuesOf } from '../../../../platform/search/documents';
import type { Locale } from '../../../../shared/locales';
import type { Topic } from '../../../../shared/resources';
import type { FaqGroup } from '../../../../shared/site-texts';
import { fromFaq, shortened } from './faq';
import type { Reply, Scene } from './scene';

/** Where each intent's narrow answers are: the FAQ's groups, and the topic of its guides. */
const SHELVES: Partial<Record<Intent | 'unsure', { groups: FaqGroup[]; guides?: Topic }>> = {
  'admission-year': { groups: ['admission'], guides: 'studying' },
  'no-seat': { groups: ['admission'], guides: 'studying' },
  scholarships: { groups: ['scholarships'], guides: 'studying' },
  'study-skills': { groups: ['study-skills'], guides: 'studying' },
  'family-pressure': { groups: ['choosing'], guides: 'family' },
  cv: { groups: ['cv'], guides: 'job-search' },
  interview: { groups: ['interviews'], guides: 'job-search' },
  'where-to-apply': { groups: ['job-search'], guides: 'job-search' },
  'lost-job': { groups: ['job-loss'], guides: 'job-search' },
  disability: { groups: ['disability'], guides: 'job-search' },
  'start-business': { groups: ['business'], guides: 'enterprise' },
  courses: { groups: ['courses'] },
  'change-career': { groups: ['career-change'] },
  booking: { groups: ['consultations'] },
  'portal-help': { groups: ['start', 'scales', 'planning', 'account'] },
};

/** A portal that was seeded before the FAQ had a group for admission keeps these under planning. */
const OF_ADMISSION = ['order-of-choices', 'competitive-score', 'changing-choices', 'who-may-apply'];

const isShelved = (scene: Scene, intent: keyof typeof SHELVES, entry: Entry): boolean => {
  const own = OF_ADMISSION.includes(entry.slug) ? 'admission' : scene.field(entry, 'group');
  return SHELVES[intent]?.groups.some((group) => group === own) === true;
};

/** What a wording of several words must score to answer outside its own subject, and what it loses there. */
const ELSEWHERE = { least: 1.5, handicap: 0.75 };

const wordingsOf = derivedFrom(
  ({ entries }: Collection) =>
    new Wordings(
      entries.map((entry) => ({
        item: entry,
        wordings: valuesOf(entry, ['askedAs']),
        title: valuesOf(entry, ['title']).join(' '),
        text: valuesOf(entry, ['title', 'description']).join(' '),
      })),
    ),
);

function fittingFaq(scene: Scene, general: Reply): Entry | undefined {
  const { intent, maybe, reading, follows } = scene.asked;
  const isOn = (intents: (keyof typeof SHELVES)[], entry: Entry): boolean =>
    intents.some((one) => isShelved(scene, one, entry));
  const isOpen =
    Boolean(general.lacking ?? general.isVague) && !['off-topic', 'admission-year'].includes(intent);
  const isAboutLikes = intent === 'likes-dislikes' && !general.lacking;
  const careers = fieldsIn(scene.asked).filter((one) => isFirm(one) && !has(one, 'school-subjects'));
  // An engine that has the marks or the names to work from knows more than any published text.
  const isWorkedOut =
    isAboutLikes || (!SHELVES[intent] && !isOpen && (hasMarks(reading) || careers.length > 0));
  const scoreOf = ({ item, score, length }: Fit<Entry>): number => {
    if (isOn([intent], item)) return score;
    // One word is too little to go on when the subject itself is in doubt.
    const isLikeliest = intent === 'unsure' && isOn(maybe.slice(0, 1), item);
    if (isLikeliest && (length > 1 || (scene.asked.isLikely && isOn(reading.cues, item)))) return score;
    const isOfChoosing =
      !SHELVES[intent] &&
      scene.field(item, 'group') === 'choosing' &&
      !/^(?:off-topic|not-held)/.test(intent);
    const isHinted =
      isOfChoosing ||
      (intent === 'portal-help' && isOn(['booking'], item)) ||
      isOn([...maybe, ...reading.cues], item);
    const isTelling = length > 1 && score >= ELSEWHERE.least;
    const fits = isOpen
      ? isTelling || (isHinted && intent === 'unsure' && length > 1)
      : isTelling && isHinted;
    return fits && !isWorkedOut ? score - ELSEWHERE.handicap : 0;
  };
  const [best] = wordingsOf(scene.catalogue.faqs)
    .fitting({
      words: reading.tokens.map(({ word }) => word),
      earlier: follows?.tokens.map(({ word }) => word),
      heard: new Map(reading.tokens.map(({ word, heard = word }) => [word, heard])),
      mayBeLatinArabic: reading.script !== 'english',
    })
    .map((fit) => ({ entry: fit.item, score: scoreOf(fit) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score > 0 ? best.entry : undefined;
}

interface Passage {
  entry: Entry;
  locale: Locale;
  text: string;
}

/** A shorter block is a heading or a label, which answers nothing. */
const SHORTEST_PASSAGE = 60;

const blocksIn = (content: unknown): string[] =>
  [content ?? []]
    .flat()
    .flatMap((block: { type?: string; children?: unknown[] }) =>
      block.type === 'list' ? (block.children ?? []) : [block],
    )
    .map((block) => textsIn(block).join(''))
    .filter((text) => text.length >= SHORTEST_PASSAGE);

const passagesOf = derivedFrom(
  ({ kind, entries }: Collection) =>
    new Passages(
      entries.flatMap((entry) =>
        Object.values(entry.versions).flatMap(({ lang, title, description, askedAs, content }) =>
          (kind === 'faqs'
            ? [`${textsIn(askedAs).length > 0 ? '' : title} ${plainText(String(description))}`]
            : blocksIn(content)
          ).map((text): Passage => ({ entry, locale: lang, text })),
        ),
      ),
    ),
);

function fromPassage(scene: Scene): Reply | undefined {
  const shelf = SHELVES[scene.asked.intent];
  // "A CV" names the subject, and asks for no point within it.
  if (!shelf || scene.asked.reading.tokens.length <= 2) return undefined;
  const { question } = scene.setting;
  const unusual = scene.asked.reading.rest.map(({ word }) => word);
  const faq = passagesOf(scene.catalogue.faqs).answering(question, unusual, ({ entry }) =>
    shelf.groups.some((group) => group === scene.field(entry, 'group')),
  );
  if (faq) return fromFaq(scene, faq.entry);
  const passage = passagesOf(scene.catalogue.blogs).answering(
    question,
    unusual,
    ({ entry, locale }) => locale === scene.locale && scene.field(entry, 'topic') === shelf.guides,
  );
  const title = passage && scene.title(passage.entry);
  return (
    passage && {
      text: [scene.say(`من دليل «${title}»:`, `From the guide “${title}”:`), shortened(passage.text)],
      links: [passage.entry],
    }
  );
}

export function narrowAnswer(scene: Scene, general: Reply): Reply | undefined {
  const entry = fittingFaq(scene, general);
  const found = entry ? fromFaq(scene, entry) : fromPassage(scene);
  // A course of the very name that was asked for is the better answer.
  if (!found || (scene.asked.intent === 'courses' && general.particular)) return undefined;
  const isUnsure = scene.asked.intent === 'unsure';
  const [first, ...others] = found.links;
  return {
    text: [...found.text, ...(general.particular?.text ?? [])],
    links: [first, ...(general.particular?.links ?? []), ...others, ...(entry ? [] : general.links)],
    choices: isUnsure && scene.asked.maybe.length > 1 ? general.choices?.slice(-2) : undefined,
  };
}
