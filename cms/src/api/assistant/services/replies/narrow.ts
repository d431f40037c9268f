// A narrow question gets the published answer or the guide's passage that fits it, in place of its subject's general answer.
import { Passages } from '../../../../domain/answers/passages';
import { plainText } from '../../../../domain/rich-text';
import { type Collection, derivedFrom } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { textsIn } from '../../../../platform/search/documents';
import { MAX_LINKS } from '../../../../shared/assistant';
import type { Locale } from '../../../../shared/locales';
import { fromFaq, shortened } from './faq';
import { fittingFaqs } from './fitting-faq';
import type { Reply, Scene } from './scene';
import { SHELVES } from './shelves';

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

/** A doubtful match is a question to tap beside the general answer, and is never stated. */
function withOffers(scene: Scene, general: Reply, offered: Entry[]): Reply | undefined {
  if (offered.length === 0) return undefined;
  const [first, ...others] = general.links.filter(Boolean);
  return {
    ...general,
    links: [first, ...others.slice(0, MAX_LINKS - 2), offered[0]],
    choices: [
      ...offered.map((entry) => scene.choice(scene.title(entry))),
      ...(general.choices ?? []).slice(0, 3),
    ],
  };
}

export function narrowAnswer(scene: Scene, general: Reply): Reply | undefined {
  // A course of the very name that was asked for is the better answer.
  if (scene.asked.intent === 'courses' && general.particular) return undefined;
  const { sure, offered } = fittingFaqs(scene, general);
  const found = sure ? fromFaq(scene, sure) : fromPassage(scene);
  if (!found) return withOffers(scene, general, offered);
  const isUnsure = scene.asked.intent === 'unsure' && scene.asked.maybe.length > 1;
  const [first, ...others] = found.links;
  return {
    text: [...found.text, ...(general.particular?.text ?? [])],
    links: [first, ...(general.particular?.links ?? []), ...others, ...(sure ? [] : general.links)],
    choices: isUnsure ? general.choices?.slice(-2) : undefined,
  };
}
