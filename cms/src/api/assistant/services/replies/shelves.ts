import type { Intent } from '../../../../domain/assistant/intents';
import type { Entry } from '../../../../platform/catalogue/definition';
import type { Topic } from '../../../../shared/resources';
import type { FaqGroup } from '../../../../shared/site-texts';
import type { Scene } from './scene';

/** Where each intent's narrow answers are: the FAQ's groups, the topic of its guides, and the subjects that its questions stray into. */
export const SHELVES: Partial<
  Record<Intent | 'unsure', { groups: FaqGroup[]; guides?: Topic; beside?: Intent[] }>
> = {
  'admission-year': { groups: ['admission'], guides: 'studying', beside: ['scholarships'] },
  'no-seat': { groups: ['admission'], guides: 'studying' },
  scholarships: { groups: ['scholarships'], guides: 'studying', beside: ['admission-year'] },
  'study-skills': { groups: ['study-skills'], guides: 'studying' },
  'family-pressure': { groups: ['choosing'], guides: 'family' },
  cv: { groups: ['cv'], guides: 'job-search' },
  interview: { groups: ['interviews'], guides: 'job-search', beside: ['where-to-apply'] },
  'where-to-apply': { groups: ['job-search'], guides: 'job-search', beside: ['cv', 'interview'] },
  'lost-job': { groups: ['job-loss'], guides: 'job-search' },
  disability: { groups: ['disability'], guides: 'job-search' },
  'start-business': { groups: ['business'], guides: 'enterprise' },
  courses: { groups: ['courses'] },
  'change-career': { groups: ['career-change'] },
  booking: { groups: ['consultations'], beside: ['portal-help'] },
  'portal-help': { groups: ['start', 'scales', 'planning', 'account'], beside: ['booking'] },
};

/** A portal that was seeded before the FAQ had a group for admission keeps these under planning. */
const OF_ADMISSION = ['order-of-choices', 'competitive-score', 'changing-choices', 'who-may-apply'];

export function isShelved(scene: Scene, intents: (keyof typeof SHELVES)[], entry: Entry): boolean {
  const own = OF_ADMISSION.includes(entry.slug) ? 'admission' : scene.field(entry, 'group');
  return intents.some((intent) => SHELVES[intent]?.groups.some((group) => group === own));
}
