// Published questions and answers: staff's own, and those that advisors have published.
import { isFirm } from '../../../../domain/assistant/mentions';
import { withoutFiller } from '../../../../domain/search/filler';
import { stem, wordsOf } from '../../../../domain/search/words';
import { plainText } from '../../../../domain/rich-text';
import { shorten } from '../../../../domain/shorten';
import { type Collection, derivedFrom } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { valuesOf } from '../../../../platform/search/documents';
import { MAX_LINKS } from '../../../../shared/assistant';
import type { Reply, Scene } from './scene';

/** The same question in other words, or one close enough to offer when nothing else answers. */
export const LIKENESS = { same: 0.85, close: 0.55 };
const LONGEST_ANSWER = 420;

const stemsIn = (text: string): Set<string> => new Set(withoutFiller(wordsOf(text)).map(stem));

const questionsOf = derivedFrom(({ entries }: Collection) =>
  entries.flatMap((entry) =>
    Object.values(entry.versions).map(({ title }) => ({ entry, stems: stemsIn(title) })),
  ),
);

/** `likeness` is the share of words that the two questions have in common. */
export function closestFaq(scene: Scene): { entry?: Entry; likeness: number } {
  const asked = [...stemsIn(scene.setting.question)];
  // "Is nursing hard?" is not like "Is law hard?".
  const names = scene.asked.reading.mentions.filter(isFirm).map(({ typed }) => [...stemsIn(typed)]);
  let best: ReturnType<typeof closestFaq> = { likeness: 0 };
  for (const { entry, stems } of questionsOf(scene.catalogue.faqs)) {
    const likeness = (2 * asked.filter((word) => stems.has(word)).length) / (asked.length + stems.size);
    if (likeness > best.likeness && names.every((name) => name.some((word) => stems.has(word))))
      best = { entry, likeness };
  }
  return best;
}

export const shortened = (text: string): string => shorten(text, LONGEST_ANSWER);

export const answerIn = (scene: Scene, faq: Entry): string =>
  shortened(plainText(String(scene.field(faq, 'description') ?? '')));

/** The question comes first, so that a misreading is plain and a "yes" is not taken to answer the opposite. */
export function fromFaq(scene: Scene, faq: Entry): Reply {
  const pages = [scene.field(faq, 'pages') ?? []].flat().flatMap((path) => scene.at(String(path)) ?? []);
  return {
    text: [scene.say(`«${scene.title(faq)}»`, `“${scene.title(faq)}”`), `\n${answerIn(scene, faq)}`],
    links: [...pages.slice(0, MAX_LINKS - 1), faq],
  };
}

/** An entry that lists its ways of asking is found by those, and by its meaning. */
export const isWorded = (entry: Entry): boolean => valuesOf(entry, ['askedAs']).length > 0;

export function fromCloseFaq(scene: Scene): Reply | undefined {
  const { entry, likeness } = closestFaq(scene);
  if (!entry || likeness < LIKENESS.close || isWorded(entry)) return undefined;
  const { text, links } = fromFaq(scene, entry);
  return {
    text: [scene.say('أقرب سؤال منشور لدينا:', 'The closest published question is'), ...text],
    links: [...links, scene.page('advisors')],
  };
}
