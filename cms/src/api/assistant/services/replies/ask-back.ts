// One question with answers to tap, for when it is not clear what was asked.
import { isFirm } from '../../../../domain/assistant/mentions';
import { QUESTIONS } from '../../../../domain/assistant/questions';
import type { Understanding } from '../../../../domain/assistant/understand';
import type { Choice } from '../../../../shared/assistant';
import { inLocale } from '../../../../shared/locales';
import { description, introOf } from './careers';
import type { Reply, Scene } from './scene';
import { CAREER, mainTarget } from './targets';

type Maybe = Understanding['maybe'][number];

/** The plain question of each intent. One that needs a name is left out when there is none. */
export function choicesFor(scene: Scene, intents: Maybe[]): (Choice & { intent: Maybe })[] {
  const target = mainTarget(scene, CAREER);
  const name = target && !target.mention?.isNarrowed ? scene.title(target.entry) : undefined;
  return intents.flatMap((intent) => {
    const pair = QUESTIONS[intent];
    const question = pair && inLocale(pair, scene.locale);
    if (!question || (question.includes('#') && !name)) return [];
    return { ...scene.choice(question.replace('#', () => name ?? '')), intent };
  });
}

const plain = ({ label, question }: Choice): Choice => ({ label, question });

/** The likeliest reading is answered as a supposition, and each of the others has its best link. */
export async function askBack(
  scene: Scene,
  answer: (intent: Maybe) => Reply | Promise<Reply>,
): Promise<Reply | undefined> {
  const { maybe, isLikely } = scene.asked;
  const [first, ...others] = choicesFor(scene, maybe);
  if (!first || maybe[0] === 'off-topic') return undefined;
  const likeliest = await answer(first.intent);
  const replies = await Promise.all(others.map(async ({ intent }) => answer(intent)));
  const links = [likeliest, ...replies].map((reply) => reply.links.find(Boolean));
  const target = mainTarget(scene, CAREER);
  const isPlain =
    target?.mention && isFirm(target.mention) && !target.nearestTo && !maybe.includes('off-topic');
  const named = isPlain && target.entry.kind !== 'degree-areas' ? target.entry : undefined;
  if (
    !isLikely ||
    likeliest.lacking ||
    likeliest.isVague ||
    first.intent !== maybe[0] ||
    likeliest.choices?.some(({ useRecord }) => useRecord)
  )
    return {
      text: [
        named && scene.summary(named) && `${scene.title(named)}: ${introOf(scene, named)}\n`,
        scene.say(
          'لست متأكدًا من سؤالك. أيّ هذه تقصد؟',
          'I am not sure what you are asking. Which of these do you mean?',
        ),
      ],
      links: [named, ...links, scene.page('advisors')],
      choices: [first, ...others].map(plain),
      isDeclined: true,
      lacking: true,
    };
  // "We do not hold that" is no use to someone who meant the next reading.
  const isEmpty = likeliest.isDeclined === true || first.intent === 'future-of-job';
  const isAboutName = others[0] && QUESTIONS[others[0].intent]?.[0].includes('#');
  const second = replies
    .slice(0, 1)
    .find((reply) => isEmpty && isAboutName && !reply.isDeclined && !reply.lacking && !reply.choices);
  const about = isEmpty && !second && named?.kind === 'jobs' ? await description(scene) : undefined;
  return {
    text: [
      ...(about ? [...about.text, '\n'] : []),
      scene.say(`إن كنت تقصد «${first.label}»:`, `If you mean “${first.label}”:`),
      ...likeliest.text,
      ...(second && others[0]
        ? [
            scene.say(`\nوإن كنت تقصد «${others[0].label}»:`, `\nIf you mean “${others[0].label}”:`),
            ...second.text,
          ]
        : []),
      others.length > (second ? 1 : 0) &&
        scene.say('\nوإن قصدت غير ذلك فاختر سؤالك.', '\nIf not, pick your question.'),
    ],
    links: [...links, scene.page('advisors')],
    choices: [
      ...(likeliest.choices?.slice(0, others.length > 0 ? 2 : undefined) ?? []),
      ...others.map(plain),
    ],
    isDeclined: likeliest.isDeclined || maybe.includes('off-topic'),
    lacking: true,
  };
}
