// Which entries a question is about.
import { has, isFirm, type Mention } from '../../../../domain/assistant/mentions';
import { fieldsIn } from '../../../../domain/assistant/understand';
import { GOOD_FIT, WHOLE_NAME } from '../../../../domain/search/find';
import { stem, wordsOf } from '../../../../domain/search/words';
import type { Entry } from '../../../../platform/catalogue/definition';
import { findEntries } from '../../../../platform/search/live-index';
import type { Kind } from '../../../../shared/catalogue';
import { nearestJob, roleIn, searchedTitle } from './nearest';
import type { Reply, Scene } from './scene';

export interface Target {
  entry: Entry;
  /** What was typed, when the entry is only the nearest to it. */
  nearestTo?: string;
  /** Others that the words could mean. */
  others: Entry[];
  mention?: Mention;
  /** What was asked for is narrower than the entry, and taught under these codes. */
  specialisation?: { name: string; programmes: Entry[] };
}

type FieldKind = 'academic-degrees' | 'majors' | 'degree-areas' | 'jobs';

/** For a title that the portal lacks: a profession that shares its telling word, or else the field that it names. */
function nearestOf(scene: Scene, mention: Mention, role: string): Target | undefined {
  const entry =
    nearestJob(scene, mention) ??
    scene.entriesOf({ ...mention, things: mention.things.slice(0, 1) }, 'majors')[0] ??
    (/^(?:مهندس|engineer)$/.test(role) ? scene.entry('majors', 'engineering') : undefined);
  return entry && { entry, others: [], mention, nearestTo: mention.typed };
}

/** Among the things that fit best, the first kind in `order`. */
export function targetOf(scene: Scene, mention: Mention, order: readonly FieldKind[]): Target | undefined {
  const role = mention.isNarrowed && roleIn(mention);
  if (role) return nearestOf(scene, mention, role);
  const things = mention.things.filter(({ kind }) => order.some((one) => one === kind));
  const isOwn = (fit: string): boolean => fit === 'name' || fit === 'short';
  const tiers = [
    things.filter(({ fit }) => isOwn(fit)),
    things.filter(({ fit }) => fit === 'synonym'),
    things,
  ];
  const best = tiers.find((tier) => tier.length > 0) ?? [];
  // A question about study means the major, though a profession has the same name. Part of a name means its likeliest kind.
  const named = best.filter(({ fit, kind }) =>
    best[0]?.fit === 'part'
      ? kind === best[0].kind
      : fit === 'name' && (kind !== 'jobs' || order[0] === 'jobs'),
  );
  // A word for a whole field, such as "arts", means the major of that name when there is one.
  const kinds = isOwn(best[0]?.fit ?? '')
    ? order
    : [...order.filter((one) => one !== 'degree-areas'), ...order];
  const kind = kinds.find((one) => (named.length > 0 ? named : best).some((thing) => thing.kind === one));
  const [entry, ...others] = kind ? scene.entriesOf({ ...mention, things: best }, kind) : [];
  if (!entry) return undefined;
  const isNear = mention.isNarrowed || (!isOwn(best[0]?.fit ?? '') && (kind === 'jobs' || !isFirm(mention)));
  return { entry, others, mention, nearestTo: isNear ? mention.typed : undefined };
}

export const CAREER: FieldKind[] = ['jobs', 'majors', 'academic-degrees', 'degree-areas'];
export const STUDY: FieldKind[] = ['academic-degrees', 'degree-areas', 'majors', 'jobs'];
export const MAJOR: FieldKind[] = ['majors', 'degree-areas', 'academic-degrees', 'jobs'];

/** In the order of the question. Names that fit only in part count when there is no other. */
export function targetsOf(scene: Scene, order: readonly FieldKind[]): Target[] {
  const { mentions, tokens } = scene.asked.reading;
  // A medical test is no field of study.
  const isTest = (one: Mention): boolean =>
    mentions.includes(one) &&
    /^(?:طبي|الطبي|medical)$/i.test(one.typed) &&
    [tokens[one.start - 1], tokens[one.end]].some((token) =>
      /فحص|كشف|^(?:test|exam|check)/.test(token?.word ?? ''),
    );
  const fields = fieldsIn(scene.asked).filter((one) => !isTest(one));
  const firm = fields.filter((mention) => isFirm(mention) || mention.isNarrowed);
  return (firm.length > 0 ? firm : fields).flatMap((mention) => targetOf(scene, mention, order) ?? []);
}

/** In "can I study nursing with biology?" the school subject is not what is asked about. */
export function mainTarget(scene: Scene, order: readonly FieldKind[]): Target | undefined {
  const targets = targetsOf(scene, order);
  const isSubject = ({ mention }: Target): boolean =>
    mention !== undefined &&
    ((has(mention, 'school-subjects') && !has(mention, 'degree-areas')) ||
      mention.things[0]?.id === 'science');
  return (
    targets.findLast(
      (target) => !isSubject(target) && !(target.mention && has(target.mention, 'school-subjects')),
    ) ??
    targets.findLast((target) => !isSubject(target)) ??
    targets.at(-1)
  );
}

/** The fields that are named beside the main one, as in "medicine or pharmacy". */
export function otherTargets(scene: Scene, main?: Target): Target[] {
  const own = main ? majorsOf(scene, main.entry) : [];
  return targetsOf(scene, STUDY)
    .filter(
      ({ entry, mention, nearestTo }) =>
        main?.mention &&
        mention &&
        !nearestTo &&
        mention !== main.mention &&
        entry.kind === 'majors' &&
        !has(mention, 'school-subjects') &&
        !own.includes(entry),
    )
    .slice(0, 2);
}

const lackingTitle = (scene: Scene): string | undefined =>
  fieldsIn(scene.asked).find((mention) => mention.isNarrowed && !targetOf(scene, mention, CAREER))?.typed;

/** The words that name nothing the assistant knows, as typed. */
export const unknownWords = (scene: Scene): string =>
  lackingTitle(scene) ??
  scene.asked.reading.rest
    .filter(({ isRuledOut }) => !isRuledOut)
    .slice(0, 4)
    .map(({ typed }) => typed)
    .join(' ');

/** Search knows imported professions' other names, and every other kind. Only an entry that is named counts. */
export async function searchedTarget(scene: Scene, kind?: Kind): Promise<Target | undefined> {
  const words = unknownWords(scene);
  if (!words) return undefined;
  if (lackingTitle(scene)) {
    const job = await searchedTitle(words);
    return job && { entry: job, others: [], nearestTo: words };
  }
  const {
    entries: [entry],
    nameFit,
    approximate,
  } = await findEntries(words, kind);
  if (!entry || approximate || nameFit < GOOD_FIT) return undefined;
  return { entry, others: [], nearestTo: nameFit >= WHOLE_NAME && entry.kind !== 'jobs' ? undefined : words };
}

export function nearNote(scene: Scene, target: Target): string | undefined {
  const { entry, mention, specialisation } = target;
  const nearestTo = target.nearestTo?.replace(/^(?:و(?=ال|م|فني)|ب(?=ال))/, '');
  const title = scene.title(entry);
  if (specialisation && scene.asked.intent === 'major-leads-to')
    return scene.say(
      `يُدرَّس «${specialisation.name}» ضمن «${title}».`,
      `${specialisation.name} is taught within ${title}.`,
    );
  if (!nearestTo) return undefined;
  const titleWords = wordsOf(title).map(stem);
  const isInTitle = (word: string): boolean => titleWords.some((one) => one.startsWith(stem(word)));
  const isPart = entry.kind === 'jobs' && mention && !isFirm(mention) && mention.end - mention.start === 1;
  if (!isPart && wordsOf(nearestTo).every(isInTitle)) return undefined;
  return mention?.isNarrowed
    ? scene.say(
        `ليس في البوابة صفحة باسم «${nearestTo}». أقرب ما وجدته «${title}»، وقد يختلف عنه.`,
        `The portal has no page called “${nearestTo}”. The nearest I found is “${title}”, which may not be the same.`,
      )
    : scene.say(
        `أقرب ما لدينا إلى «${nearestTo}» هو «${title}».`,
        `The nearest we have to “${nearestTo}” is “${title}”.`,
      );
}

export function majorsOf(scene: Scene, entry: Entry): Entry[] {
  if (entry.kind === 'majors') return [entry];
  if (entry.kind === 'academic-degrees') return scene.linked(entry, 'majors');
  return scene.linking('majors', entry.kind === 'jobs' ? 'jobs' : 'areas', entry);
}

/** For a field of many majors, each one's first profession comes before any one's second. */
export function jobsOf(scene: Scene, entry: Entry): Entry[] {
  if (entry.kind === 'jobs') return [entry];
  const lists = majorsOf(scene, entry).map((major) => scene.linked(major, 'jobs'));
  return [...new Set([...lists.flatMap((jobs) => jobs.slice(0, 1)), ...lists.flat()])];
}

/** A major leads to many professions, so what is said of one is only an example. */
export const exampleNote = (scene: Scene, field: Entry, job: Entry): string | false =>
  field !== job &&
  scene.say(
    `«${scene.title(job)}» من المهن التي يؤدي إليها «${scene.title(field)}».`,
    `${scene.title(job)} is one profession that ${scene.title(field)} leads to.`,
  );

/** The professions of all that the asker has ruled out. */
export const unwantedJobs = (scene: Scene): Set<Entry> =>
  new Set(
    scene.asked.mentions
      .filter(({ isRuledOut }) => isRuledOut)
      .flatMap((mention) => [
        ...scene.entriesOf(mention, 'jobs'),
        ...[targetOf(scene, mention, STUDY)?.entry ?? []].flat().flatMap((entry) => jobsOf(scene, entry)),
      ]),
  );

/** Says that a name is not held, or asks for one. */
export async function withoutTarget(scene: Scene, kind: 'jobs' | 'majors'): Promise<Reply> {
  const subjects = scene.asked.reading.mentions.filter((one) => has(one, 'school-subjects'));
  const words = unknownWords(scene) || (scene.asked.intent === 'where-to-study' && subjects[0]?.typed);
  if (!words) {
    const examples = scene.catalogue.majors.entries
      .toSorted((a, b) => Number(scene.field(b, 'programmeCount')) - Number(scene.field(a, 'programmeCount')))
      .slice(0, 4)
      .flatMap((major) => (kind === 'jobs' ? jobsOf(scene, major).slice(0, 1) : major));
    return {
      text: [
        scene.say(
          'عن أي مهنة أو تخصص تسأل؟ اكتب اسمه أو اختر مثالًا.',
          'Which profession or major do you mean? Type its name, or pick an example.',
        ),
      ],
      links: [scene.page(kind)],
      isVague: true,
      choices: [...new Set(examples)].map((entry) => scene.choice(scene.title(entry))),
    };
  }
  const { entries, approximate } = await findEntries(words, kind);
  const near = approximate || lackingTitle(scene) ? [] : entries.slice(0, 2);
  return {
    text: [
      scene.say(`لم أجد «${words}» في البوابة.`, `I did not find “${words}” in the portal.`),
      near.length > 0
        ? scene.say(
            'هذه صفحات قد تكون قريبة منه وليست هو، ويستطيع المستشار أن يفيدك أكثر.',
            'These pages may be near it, though they are not the same, and an advisor can tell you more.',
          )
        : scene.say('جرّب اسمًا آخر، أو اسأل مستشارًا.', 'Try another name, or ask an advisor.'),
    ],
    links: [...near, scene.page(kind), scene.page('advisors')],
    isDeclined: true,
    lacking: words,
  };
}
