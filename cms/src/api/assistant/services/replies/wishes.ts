// What a question says of the programmes that it wants, besides their field and place.
import { listenerTo } from '../../../../domain/assistant/intents';
import { ruledOut } from '../../../../domain/assistant/negation';
import {
  BACHELOR,
  DIPLOMA,
  GENDER,
  IN_OMAN,
  OVERSEAS,
  PRIVATE,
  PUBLIC,
  SCHOLARSHIP,
} from '../../../../domain/assistant/topics';
import { Concept } from '../../../../domain/distress/concept';
import { type Track, TRACKS } from '../../../../shared/admission-guide';
import { inLocale, type Pair } from '../../../../shared/locales';
import { type Gender, GENDERS } from '../../../../shared/scales';
import type { Scene } from './scene';

/** In this question, or in the one that it goes on from. */
export const says = ({ asked: { reading, follows } }: Scene, concept: Concept): boolean =>
  reading.says(concept) || follows?.says(concept) === true;

export function genderOf(scene: Scene): Gender | undefined {
  const [gender, other] = GENDERS.filter((one) => says(scene, GENDER[one]));
  return other ? undefined : gender;
}

const AWAY: Track[] = ['abroad', 'grant'];

const KINDS_OF_SEAT: { said: Concept; tracks: Track[]; name: Pair; otherwise: Pair }[] = [
  {
    said: PUBLIC,
    tracks: ['public'],
    name: ['المؤسسات الحكومية', 'public institutions'],
    otherwise: ['غير المؤسسات الحكومية', 'other than public institutions'],
  },
  {
    said: PRIVATE,
    tracks: ['internal-scholarship'],
    name: ['المؤسسات الخاصة', 'private institutions'],
    otherwise: ['غير المؤسسات الخاصة', 'other than private institutions'],
  },
  {
    said: OVERSEAS,
    tracks: AWAY,
    name: ['البعثات الخارجية والمنح', 'scholarships abroad and grants'],
    otherwise: ['داخل عُمان', 'Oman'],
  },
  {
    said: IN_OMAN,
    tracks: TRACKS.filter((one) => !AWAY.includes(one)),
    name: ['داخل عُمان', 'Oman'],
    otherwise: ['البعثات والمنح', 'scholarships and grants'],
  },
];

const FUNDED: (typeof KINDS_OF_SEAT)[number] = {
  said: SCHOLARSHIP,
  tracks: ['internal-scholarship', ...AWAY],
  name: ['البعثات والمنح', 'scholarships and grants'],
  otherwise: ['غير البعثات', 'other than scholarships'],
};

export interface Seats {
  name: string;
  tracks: Track[];
}

/** Public, private or abroad. A question that names two of them is asking about both. */
export function seatsOf(scene: Scene): Seats | undefined {
  const { tokens, script } = scene.asked.reading;
  const [kind = scene.asked.reading.says(SCHOLARSHIP) && FUNDED, other] = KINDS_OF_SEAT.filter(({ said }) =>
    scene.asked.reading.says(said),
  );
  if (!kind || other) return undefined;
  const flags = ruledOut(tokens);
  const isWanted = listenerTo(
    tokens.filter((_, at) => !flags[at]),
    script,
  )(kind.said);
  return isWanted
    ? { name: inLocale(kind.name, scene.locale), tracks: kind.tracks }
    : {
        name: inLocale(kind.otherwise, scene.locale),
        tracks: TRACKS.filter((one) => !kind.tracks.includes(one)),
      };
}

const LEVELS: { said: Concept; slug: string; name: Pair }[] = [
  { said: DIPLOMA, slug: 'diploma', name: ['الدبلوم', 'diploma level'] },
  { said: BACHELOR, slug: 'bachelor', name: ['البكالوريوس', 'bachelor’s level'] },
];

/** The school's own diploma, or one already held, is no level that is wished for. */
const HELD_DIPLOMA = new Concept(
  '(general|education|school|my|have an?|finished|got) diploma, (in|after) (the )?diploma, diploma (marks?|results?|average|scores?|grades?|percent*|with)',
  'دبلوم (ال)?(عام|تعليم|ثانوي*), دبلوم ب?(نسبة|معدل), (شهادة|درجات|درجاتي|عندي|معي|خلصت|بعد|نسبة|نتيجة|معدل|طالب|طالبة|خريج|خريجة) (ال)?دبلوم, في? الدبلوم, [بف]الدبلوم',
);

/** A question that names both levels is asking about both. */
export function levelOf(scene: Scene): { slug: string; name: string } | undefined {
  const { says: isSaid } = scene.asked.reading;
  const [level, other] = LEVELS.filter(
    ({ said }) => isSaid(said) && !(said === DIPLOMA && isSaid(HELD_DIPLOMA)),
  );
  return level && !other ? { slug: level.slug, name: inLocale(level.name, scene.locale) } : undefined;
}
