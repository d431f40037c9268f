// Where to move next from a job that the person has or had.
import { isFirm } from '../../../../domain/assistant/mentions';
import { STILL_STUDYING } from '../../../../domain/assistant/topics';
import { stem, wordsOf } from '../../../../domain/search/words';
import type { Entry } from '../../../../platform/catalogue/definition';
import { valuesOf } from '../../../../platform/search/documents';
import { linesOf } from './careers';
import { isRated, nextCareers } from './nearest';
import { fieldName } from './programmes';
import type { Reply, Scene } from './scene';
import { CAREER, jobsOf, type Target, targetsOf } from './targets';

const WISH =
  /^(?:و?(?:ابا|ابي|ابغي|ابغا|اريد|ارغب|اتحول|انتقل|الانتقال|ادخل|اصير|خاطري|ودي|باغي|باغيه|حلمي|احول|استوي|اكون|اصبح)|become|be|الي|to|into|for|want|aba|abi)$/;

const STUDIED = /^(?:دبلوم|بكالو?ريوس|شهاده|خريجه?|درست|تخصصي|diploma|degree|studied)$/;

const LEAVING = /^(?:من|اترك|كنت|واشتغلت|from|leave|quit|as|mn)$/;

/** In "move into data" the goal is too vague to be a name, but one major has it in its title. */
function vagueGoal(scene: Scene): Entry | undefined {
  const { tokens } = scene.asked.reading;
  const [before, last] = tokens.slice(-2).map(({ word }) => word);
  if (!last || !(/^(?:into|to|الي|مجال)$/.test(before ?? '') || last.startsWith('لل'))) return undefined;
  const majors = scene.catalogue.majors.entries.filter((major) =>
    valuesOf(major, ['title']).some((title) => wordsOf(title).map(stem).includes(stem(last))),
  );
  return majors.length === 1 && majors[0] ? jobsOf(scene, majors[0])[0] : undefined;
}

/** The person's own job, and the one they name after a wish. */
export function moveOf(scene: Scene): { from?: Entry; to?: Entry; studied?: Entry } {
  const { tokens } = scene.asked.reading;
  const targets = targetsOf(scene, CAREER).filter(
    ({ mention }) => mention && (isFirm(mention) || (mention.end - mention.start > 1 && !mention.isNarrowed)),
  );
  const isWished = ({ mention }: Target): boolean => {
    const before = tokens.slice(0, mention?.start).slice(-3);
    const last = before.findLast(({ word }) => WISH.test(word) || LEAVING.test(word));
    return /^لل/.test(mention?.typed ?? '') || WISH.test(last?.word ?? '');
  };
  // What was studied comes after what was worked at.
  const isStudied = ({ mention }: Target): number =>
    Number(
      tokens
        .slice(0, mention?.start)
        .slice(-2)
        .some(({ word }) => STUDIED.test(word)),
    );
  const held = targets.filter((target) => !isWished(target)).sort((a, b) => isStudied(a) - isStudied(b));
  // A bare adjective, such as "civilian", is no goal.
  const wished = targets.findLast(
    (target) =>
      isWished(target) &&
      (target.mention?.things[0]?.fit !== 'short' || /^(?:[ال]ل|[a-z])/i.test(target.mention.typed)),
  );
  // "Engineer" alone is too many professions to take the first.
  const goal = wished && wished.others.length >= 2 && wished.entry.kind === 'jobs' ? undefined : wished;
  const [from, to] = [held.find(({ entry }) => entry.kind === 'jobs') ?? held[0], goal].map(
    (target) => target && jobsOf(scene, target.entry)[0],
  );
  const studied = held.find((target) => isStudied(target) && jobsOf(scene, target.entry)[0] !== from)?.entry;
  return { from, to: to ?? vagueGoal(scene), studied };
}

/** A student has no experience of the profession that their major leads to. */
function majorChange(scene: Scene, to?: Entry): Reply {
  return {
    text: [
      scene.say(
        'التحويل بين التخصصات تقرره مؤسستك، وليست لدينا شروطه. اسأل القبول والتسجيل عن المعدل المطلوب والمواد التي تُحتسب لك وأثره في بعثتك، وجرّب مقياس الميول قبل أن تقرر.',
        'Your institution decides on a change of major, and we do not hold its rules. Ask its registrar what marks you need, which courses count and what happens to your funding, and try the interest scale before you decide.',
      ),
    ],
    links: [to, scene.page('scale'), scene.page('majors'), scene.page('advisors')],
  };
}

export function careerChange(scene: Scene): Reply {
  const { from, to, studied } = moveOf(scene);
  if (scene.asked.reading.says(STILL_STUDYING)) return majorChange(scene, to);
  const start = scene.page('nextCareer', { from: from?.slug });
  const way =
    to &&
    to !== from &&
    scene.say(
      `للانتقال إلى «${scene.title(to)}»: ${linesOf(scene, to, 'education') || scene.summary(to)}`,
      `To move to ${scene.title(to)}: ${linesOf(scene, to, 'education') || scene.summary(to)}`,
    );
  if (to && way)
    return {
      particular: { text: [way], links: [to] },
      text: [
        way,
        scene.say(
          'وصفحة المهنة التالية تريك ما ينتقل معك من مهاراتك وما ينقصك.',
          'The next-career page shows which of your skills carry over and which you lack.',
        ),
      ],
      links: [
        from &&
          isRated(scene, from) &&
          isRated(scene, to) &&
          scene.page('gaps', { from: from.slug, to: to.slug }),
        to,
        start,
        scene.linking('courses', 'jobs', to)[0],
        scene.page('advisors'),
      ],
    };
  const next = from ? nextCareers(scene, from) : [];
  const close =
    from &&
    next.length > 0 &&
    scene.say(
      `من أقرب المهن إلى خبرة «${scene.title(from)}»: ${scene.titles(next)}.`,
      `Professions close to experience as ${scene.title(from)} include ${scene.titles(next)}.`,
    );
  const qualified = studied ? jobsOf(scene, studied).slice(0, 3) : [];
  return {
    particular: { text: [close], links: [close && start] },
    text: [
      studied &&
        qualified.length > 0 &&
        scene.say(
          `دراسة «${fieldName(scene, studied)}» تؤدي إلى: ${scene.titles(qualified)}.`,
          `${fieldName(scene, studied)} leads to ${scene.titles(qualified)}.`,
        ),
      close
        ? `${close} ${scene.say('افتح صفحة المهنة التالية لترى ما ينقصك لكل منها.', 'The next-career page shows what each would take.')}`
        : scene.say(
            'خبرتك تنتقل معك في أي عمر. اكتب عملك الحالي أو السابق في صفحة المهنة التالية لترى أقرب المهن إليه وما ينقصك لكل منها.',
            'Your experience carries over at any age. Enter your present or past job on the next-career page to see the closest professions and what each would take.',
          ),
    ],
    links: [
      ...qualified.slice(0, 2),
      start,
      ...next.slice(0, 2),
      next.length === 0 && scene.page('scale', { for: 'adult' }),
      scene.page('advisors'),
    ],
  };
}
