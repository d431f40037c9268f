// The answer that needs no language model: each intent's engine, and what to do when there is none.
import { isFirm } from '../../../domain/assistant/mentions';
import { THANKS } from '../../../domain/assistant/topics';
import type { Understanding } from '../../../domain/assistant/understand';
import type { Entry } from '../../../platform/catalogue/definition';
import { toReference } from '../../../platform/catalogue/present';
import { findEntries } from '../../../platform/search/live-index';
import { type Answer, type Link, MAX_LINKS, type Offer } from '../../../shared/assistant';
import { askBack, choicesFor } from './replies/ask-back';
import { careerChange } from './replies/career-change';
import { description, howToBecome } from './replies/careers';
import { comparison } from './replies/comparison';
import { courses } from './replies/courses';
import { eligibility, entryConditions, whatMarksOpen } from './replies/eligibility';
import { closestFaq, fromCloseFaq, fromFaq, isWorded, LIKENESS } from './replies/faq';
import * as guidance from './replies/guidance';
import { narrowAnswer } from './replies/narrow';
import { cutOffs, fees, outlook, pay, vacancies } from './replies/not-held';
import { type Reply, Scene, type Setting } from './replies/scene';
import { majorLeadsTo, scholarships, whereToStudy } from './replies/studies';
import { subjectLeadsTo, subjectsForCareer } from './replies/subjects';
import { fromLikes, undecided } from './replies/suggestions';
import { CAREER, mainTarget, searchedTarget, unknownWords } from './replies/targets';
import { admittingUnheld } from './replies/unheld';

const choicesOf = (scene: Scene, ...intents: Understanding['maybe']): Reply['choices'] =>
  choicesFor(scene, intents).map(({ label }) => scene.choice(label));

const starters = (scene: Scene): Reply['choices'] =>
  choicesOf(scene, 'what-average-opens', 'undecided', 'booking');

const greeting = (scene: Scene): Reply => ({
  text: [
    scene.asked.reading.says(THANKS)
      ? scene.say(
          'على الرحب، وبالتوفيق! عُد متى شئت لتسأل عن الدراسة أو العمل.',
          'You are welcome, and good luck! Come back whenever you have a question on study or work.',
        )
      : scene.say(
          'حيّاك الله! أنا مساعد دربي الآلي. اسألني عن المهن والتخصصات والقبول والبحث عن عمل.',
          'Hello! I am Darbi’s automatic assistant. Ask me about professions, majors, admission or finding work.',
        ),
  ],
  links: [scene.page('scale'), scene.page('plan')],
  choices: starters(scene),
});

const offTopic = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'لا أعرف جواب هذا، فأنا أساعد في الدراسة والمهن والعمل فقط. إن كان سؤالك عنها فأعد صياغته أو اسأل مستشارًا.',
      'I cannot answer that: I help only with study, careers and work. If that is what you meant, try other words or ask an advisor.',
    ),
  ],
  links: [scene.page('advisors')],
  choices: starters(scene),
  isDeclined: true,
  lacking: true,
});

async function unsure(scene: Scene): Promise<Reply> {
  const likely = fromCloseFaq(scene) ?? (await askBack(scene, (intent) => ENGINES[intent](scene)));
  if (likely) return likely;
  const target = mainTarget(scene, CAREER);
  if (target && !target.nearestTo && target.entry.kind !== 'degree-areas') {
    const name = scene.title(target.entry);
    return {
      text: [
        scene.say(
          `لست متأكدًا من سؤالك. ماذا تريد أن تعرف عن «${name}»؟`,
          `I am not sure what you are asking. What would you like to know about ${name}?`,
        ),
      ],
      links: [target.entry, scene.page('advisors')],
      choices: choicesOf(scene, 'job-description', 'entry-conditions', 'where-to-study'),
      lacking: true,
    };
  }
  if (scene.asked.reading.tokens.length <= 3 && (await searchedTarget(scene))) return description(scene);
  const words = unknownWords(scene);
  const found = words ? await findEntries(words) : undefined;
  return {
    text: [
      scene.say(
        'لم أفهم سؤالك، وأنا أساعد في الدراسة والمهن والعمل. جرّب كلمات أخرى، أو اختر سؤالًا، أو اسأل مستشارًا.',
        'I did not understand that. I help with study, careers and work: try other words, pick a question, or ask an advisor.',
      ),
    ],
    links: [
      ...(found?.isNamed && !found.approximate ? found.entries.slice(0, 2) : []),
      scene.page('advisors'),
    ],
    choices: starters(scene),
    isDeclined: true,
    lacking: true,
  };
}

const stopped = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'حسنًا، لن أستخدم الدرجات والنتائج المحفوظة في حسابك. ما زال بإمكانك أن تكتب درجاتك في سؤالك.',
      'All right. I will not use the marks and results saved in your account. You can still type marks in a question.',
    ),
  ],
  links: [],
});

export const ENGINES: Record<Understanding['intent'], (scene: Scene) => Reply | Promise<Reply>> = {
  eligibility,
  'what-average-opens': whatMarksOpen,
  'entry-conditions': (scene) => entryConditions(scene),
  'where-to-study': whereToStudy,
  'subjects-for-career': subjectsForCareer,
  'subject-leads-to': subjectLeadsTo,
  'major-leads-to': majorLeadsTo,
  'how-to-become': howToBecome,
  'job-description': description,
  compare: comparison,
  undecided,
  'likes-dislikes': fromLikes,
  'admission-year': guidance.admissionYear,
  scholarships,
  'no-seat': guidance.noSeat,
  'family-pressure': guidance.family,
  'lost-job': guidance.lostJob,
  'change-career': careerChange,
  'where-to-apply': guidance.whereToApply,
  disability: guidance.disability,
  cv: guidance.cv,
  interview: guidance.interview,
  'start-business': guidance.business,
  courses,
  'study-skills': guidance.studySkills,
  'future-of-job': outlook,
  'not-held-pay': pay,
  'not-held-fees': fees,
  'not-held-cutoffs': cutOffs,
  'not-held-vacancies': vacancies,
  booking: guidance.booking,
  'portal-help': guidance.portalHelp,
  greeting,
  'stop-using-record': stopped,
  'off-topic': offTopic,
  unsure,
};

/** These answer from the person's own marks or result, or from the portal's state, which no published text knows. */
const LIVE = ['eligibility', 'what-average-opens', 'undecided', 'booking', 'stop-using-record', 'greeting'];

/** A question that staff have answered gets their answer. */
async function replyTo(scene: Scene): Promise<Reply> {
  const { intent, mentions, reading } = scene.asked;
  const reply = admittingUnheld(scene, await ENGINES[intent](scene));
  const isAnswered = !reply.isDeclined && !reply.lacking;
  const { entry, likeness } = closestFaq(scene);
  // A question that was offered to tap comes back word for word.
  const isTapped = entry && isWorded(entry) && scene.title(entry) === scene.setting.question;
  if (entry && (isTapped || !LIVE.includes(intent) || reply.lacking)) {
    const engines = isAnswered ? reply.links.filter(Boolean).slice(0, MAX_LINKS - 1) : [];
    // "Nurse" alone is one word away from too many published questions.
    if (
      !isTapped &&
      likeness >= LIKENESS.same &&
      isAnswered &&
      mentions.some(isFirm) &&
      reading.rest.length === 0
    )
      return narrowAnswer(scene, reply) ?? { ...reply, links: [...engines, entry] };
    if (likeness >= LIKENESS.same) {
      const { text, links } = fromFaq(scene, entry);
      return {
        text: [...text, ...(reply.particular?.text ?? [])],
        links: links.length > 1 ? links : [...engines, entry],
      };
    }
    // No engine knows of an advisor's answer, so a looser likeness is enough for one.
    const advice = scene.field(entry, 'group') === 'advice' && fromCloseFaq(scene);
    if (advice) return { ...advice, links: [entry, ...reply.links] };
  }
  return narrowAnswer(scene, reply) ?? reply;
}

const OFFERS: [Offer, RegExp][] = [
  ['scale', /^\/career-test/],
  ['compare', /^\/job-comparison/],
  ['plan', /^\/study-plan/],
  ['contact', /^\/contact-us/],
  ['advisor', /^\/(?:advisors|booking)/],
];

export interface BuiltIn {
  answer: Answer & { links: Link[] };
  /** The link of each of the answer's sources. */
  sourceLinks: Link[];
  lacking?: string;
}

export async function builtInAnswer(setting: Setting, asked: Understanding): Promise<BuiltIn> {
  const scene = new Scene(setting, asked);
  const { text, links: offered, choices, isDeclined, lacking } = await replyTo(scene);
  const byPath = new Map<string, { link: Link; entry?: Entry }>();
  for (const item of offered) {
    if (!item) continue;
    const one = 'path' in item ? { link: item } : { link: scene.linkTo(item), entry: item };
    if (!byPath.has(one.link.path) && byPath.size < MAX_LINKS) byPath.set(one.link.path, one);
  }
  const links = [...byPath.values()].map(({ link }) => link);
  const entries = [...byPath.values()].flatMap(({ entry }) => entry ?? []);
  return {
    answer: {
      by: isDeclined ? 'declined' : 'guide',
      text: text
        .filter(Boolean)
        .join(' ')
        .replace(/ *\n */g, '\n')
        .trim(),
      lang: setting.locale,
      links,
      ...(choices?.length && { choices }),
      sources: entries.map((entry) => ({ type: entry.kind, ...toReference(entry, setting.locale) })),
      offers: OFFERS.filter(([, page]) => links.some(({ path }) => page.test(path))).map(([offer]) => offer),
    },
    sourceLinks: entries.map((entry) => scene.linkTo(entry)),
    lacking: lacking === true ? setting.question : lacking,
  };
}
