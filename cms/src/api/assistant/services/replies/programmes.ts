// The programmes that a question is about, and their conditions in words.
import { isPlace, type Mention } from '../../../../domain/assistant/mentions';
import { stem, wordsOf } from '../../../../domain/search/words';
import { derivedFrom } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { valuesOf } from '../../../../platform/search/documents';
import { siteSettingsOf } from '../../../../platform/site-settings';
import { type GuideDates, isRehearsal } from '../../../../shared/admission-guide';
import { isReserved } from '../../../../shared/applicant';
import { dayOf } from '../../../../shared/days';
import { inLocale, type Pair } from '../../../../shared/locales';
import { type AdmissionRule, type FurtherStep, markAt, type SubjectName } from '../../../../shared/studies';
import { GOVERNORATES, wilayatOf } from '../../../../shared/wilayats';
import { conditionsOf, namedConditionsOf } from '../../../study';
import { programmesAfterSchool } from '../../../study-plan';
import type { Reply, Scene } from './scene';
import { majorsOf, STUDY, type Target, targetOf } from './targets';
import { levelOf, type Seats, seatsOf } from './wishes';

export interface Place {
  name: string;
  holds: (programme: Entry) => boolean;
  /** The governorates that it is, or lies in. */
  governorates: string[];
  /** For a wilayat: its governorate. */
  wider?: Place;
}

const LINKS: Partial<Record<Entry['kind'], string>> = {
  majors: 'majors',
  'degree-areas': 'areas',
  jobs: 'jobs',
  institutions: 'institutions',
};

const isUnder = (programme: Entry, entry: Entry): boolean =>
  programme === entry || (programme.links[LINKS[entry.kind] ?? ''] ?? []).includes(entry.documentId);

function governorates(scene: Scene, slugs: string[]): Place {
  const ids = slugs.map((slug) => scene.entry('locations', slug)?.documentId);
  const names = GOVERNORATES.filter(({ slug }) => slugs.includes(slug)).map(({ name }) => name[scene.locale]);
  return {
    name: scene.format.list(names.map((name) => scene.say(`محافظة ${name}`, `${name} Governorate`))),
    governorates: slugs,
    holds: ({ links }) => (links.locations ?? []).some((id) => ids.includes(id)),
  };
}

const OUTSIDE = /^(?:خارج|برا|برع|outside|barra)$/;

export function placeOf(scene: Scene, isRuledOut = false): Place | undefined {
  const { mentions, reading } = scene.asked;
  const isOutside = (one: Mention): boolean =>
    reading.mentions.includes(one) && OUTSIDE.test(reading.tokens[one.start - 1]?.word ?? '');
  const mention = mentions.findLast(
    (one) => isPlace(one) && (one.isRuledOut || isOutside(one)) === isRuledOut,
  );
  const [thing] = mention?.things ?? [];
  if (!mention || !thing) return undefined;
  if (thing.kind === 'country') {
    const holds = ({ versions }: Entry): boolean =>
      Object.values(versions).some(({ country }) => String(country).includes(thing.id));
    return { name: scene.say(thing.id, mention.typed), governorates: [], holds };
  }
  const wilayat = wilayatOf(thing.id);
  if (!wilayat)
    return governorates(
      scene,
      mention.things.filter(({ kind }) => kind === 'governorate').map(({ id }) => id),
    );
  return {
    name: wilayat.name[scene.locale],
    governorates: [wilayat.governorate],
    holds: (programme) =>
      [scene.field(programme, 'campuses')].flat().join().split(/,\s*/).includes(wilayat.code),
    wider: governorates(scene, [wilayat.governorate]),
  };
}

/** Muscat is a wilayat too, but whoever rules it out means the capital. */
export function avoidedPlace(scene: Scene): Place | undefined {
  const place = placeOf(scene, true);
  return place?.wider?.name.includes(place.name) ? place.wider : place;
}

export const institutionOf = (scene: Scene): Entry | undefined =>
  scene.asked.mentions
    .filter(({ things, isRuledOut }) => things[0]?.kind === 'institutions' && !isRuledOut)
    .flatMap((mention) => scene.entriesOf(mention, 'institutions').slice(0, 1))
    .at(-1);

/** Codes kept for an income or a disability are left out, unless one is asked for by its code. */
export function programmesFor(scene: Scene, target?: Entry): Entry[] {
  if (target?.kind === 'academic-degrees') return [target];
  const institution = institutionOf(scene);
  const avoided = avoidedPlace(scene);
  const unwanted = scene.asked.mentions
    .filter(
      (mention) => mention.isRuledOut && !scene.entriesOf(mention, 'school-subjects').some(() => target),
    )
    .flatMap((mention) => targetOf(scene, mention, STUDY)?.entry ?? []);
  return programmesAfterSchool(scene.catalogue, scene.locale).filter(
    (programme) =>
      [target, institution].every((entry) => !entry || isUnder(programme, entry)) &&
      !unwanted.some((entry) => isUnder(programme, entry)) &&
      !avoided?.holds(programme) &&
      !isReserved(conditionsOf(scene.catalogue, programme)),
  );
}

export function programmesOf(scene: Scene, target?: Target): Entry[] {
  const only = target?.specialisation?.programmes;
  return only
    ? programmesFor(scene).filter((one) => only.includes(one))
    : programmesFor(scene, target?.entry);
}

export const noneFound = (scene: Scene, wish: string): string =>
  scene.say(
    `لم أجد منها ما يطابق «${wish}»، فالجواب عن بقية البرامج.`,
    `I found none that matches “${wish}”, so this answer is about the others.`,
  );

interface Wished {
  programmes: Entry[];
  seats?: Seats;
  level?: ReturnType<typeof levelOf>;
  /** A sentence for each wish that could not be applied. */
  unmet: string[];
}

/** Those of the kind of seat and the level that were asked for. A wish that would leave none is admitted instead. */
export function withWishes(scene: Scene, all: Entry[]): Wished {
  const [seats, level] = [seatsOf(scene), levelOf(scene)];
  const seated = all.filter((one) => seats?.tracks.some((track) => track === scene.field(one, 'track')));
  const programmes = seated.length > 0 ? seated : all;
  const levelsOf = (one: Entry): string[] => scene.linked(one, 'qualification').map(({ slug }) => slug);
  const levelled = programmes.filter((one) => level && levelsOf(one).includes(level.slug));
  const isUnknown = programmes.some((one) => levelsOf(one).length === 0);
  return {
    programmes: levelled.length > 0 ? levelled : programmes,
    seats: seated.length > 0 ? seats : undefined,
    level: levelled.length > 0 ? level : undefined,
    unmet: [
      seats && seated.length === 0 && noneFound(scene, seats.name),
      level && levelled.length === 0 && noneFound(scene, level.name),
      level &&
        isUnknown &&
        scene.say(
          'مستوى بعض البرامج غير مذكور لدينا، فاسأل عنه المؤسسة.',
          'We lack the level of some programmes, so ask the institution.',
        ),
    ].filter((line) => typeof line === 'string'),
  };
}

/** What these programmes link to, the commonest first. */
export function commonest(scene: Scene, programmes: Entry[], field: string): Entry[] {
  const counts = new Map<Entry, number>();
  for (const entry of programmes.flatMap((programme) => scene.linked(programme, field)))
    counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([entry]) => entry);
}

/** Programmes are in a major, though a profession may have been named. */
export function fieldName(scene: Scene, entry: Entry): string {
  const majors = entry.kind === 'jobs' ? majorsOf(scene, entry) : [];
  return majors.length > 0 && majors.length <= 3 ? scene.titles(majors) : scene.title(entry);
}

/** The filters of the study plan that show the same programmes. */
export function planFilters(scene: Scene, target?: Entry, place?: Place): Record<string, string | undefined> {
  const name = target && String(scene.field(target, target.kind === 'majors' ? 'title' : 'code') ?? '');
  const filter = { jobs: 'profession', 'degree-areas': 'category' }[String(target?.kind)];
  return {
    ...(filter ? { [filter]: target?.slug } : { program_name: name?.replace(/\s*\(.*\)/, '') }),
    institute: institutionOf(scene)?.slug,
    country_city: place?.governorates.length === 1 ? place.governorates[0] : undefined,
  };
}

export const minimumOf = (scene: Scene, programme: Entry): number =>
  Number(scene.field(programme, 'minimumAverage') ?? 0);

const titleStems = derivedFrom((programme: Entry) => [
  ...new Set(valuesOf(programme, ['title']).flatMap(wordsOf).map(stem)),
]);

/** The best example first: one whose conditions are all known, for everyone, public and in Oman. */
export function byExample(scene: Scene, programmes: Entry[]): Entry[] {
  const named = new Set(
    scene.asked.mentions
      .filter(({ isRuledOut }) => !isRuledOut)
      .flatMap(({ typed }) => wordsOf(typed).map(stem)),
  );
  // "Chemistry teaching" is one of the science teaching programmes, and the one to show.
  const sharedWith = (programme: Entry): number =>
    titleStems(programme).filter((word) => named.has(word)).length;
  const most = Math.max(0, ...programmes.map(sharedWith));
  const rank = (programme: Entry): number => {
    const { incomplete, wilayats, audiences, gender } = conditionsOf(scene.catalogue, programme);
    const track = scene.field(programme, 'track');
    const flaws = [
      incomplete,
      (programme.links.institutions ?? []).length === 0,
      most > 1 && sharedWith(programme) < most,
      wilayats.length + audiences.length > 0,
      !minimumOf(scene, programme),
      gender,
      scene.field(programme, 'country'),
      (programme.links.majors ?? []).length > 1,
      track !== 'public',
    ];
    return flaws.reduce<number>((sum, flaw) => sum * 2 + Number(Boolean(flaw)), 0);
  };
  return programmes
    .map((programme) => ({ programme, rank: rank(programme) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ programme }) => programme);
}

export function nameOf(scene: Scene, programme: Entry): string {
  const where = String(scene.field(programme, 'where') ?? '');
  return where && where.length < 70 && !scene.title(programme).includes(where)
    ? `${scene.title(programme)} – ${where}`
    : scene.title(programme);
}

export function someOf(scene: Scene, count: number, subjects: string[]): string {
  if (count >= subjects.length) return scene.format.list(subjects);
  if (count === 1) return subjects.join(scene.say(' أو ', ' or '));
  const named = scene.list(subjects);
  return scene.say(`${count === 2 ? 'اثنتين' : count} من المواد (${named})`, `${count} of (${named})`);
}

export function ruleText(scene: Scene, rule: AdmissionRule<SubjectName>): string {
  const { count, subjects, mark, marks } = rule;
  const titles = subjects.map(({ title }) => title);
  if (count === 1 && marks)
    return titles
      .map((title, at) => `${markAt(rule, at)} ${scene.say('في', 'in')} ${title}`)
      .join(scene.say(' أو ', ' or '));
  const named = marks ? titles.map((title, at) => `${title} ${markAt(rule, at)}`) : titles;
  const start = marks ? '' : `${mark} ${scene.say('في', 'in')} `;
  return start + someOf(scene, count, named);
}

const STEPS: Partial<Record<FurtherStep, Pair>> = {
  interview: ['مقابلة شخصية', 'an interview'],
  'entrance-exam': ['اختبار قبول', 'an entrance exam'],
  'aptitude-test': ['اختبار قدرات', 'an aptitude test'],
  'english-test': ['اختبار في الإنجليزية', 'an English test'],
  medical: ['فحص طبي', 'a medical examination'],
  fitness: ['اختبار لياقة', 'a fitness test'],
};

export function conditionsText(scene: Scene, programme: Entry): string {
  const { rules, requiredSubjects, furtherSteps, gender, wilayats, audiences, incomplete } =
    namedConditionsOf(scene.catalogue, programme, scene.locale);
  const minimum = minimumOf(scene, programme);
  const required = scene.format.list(requiredSubjects.map(({ title }) => title));
  return [
    minimum > 0 && scene.say(`معدل لا يقل عن ${minimum}`, `an average of at least ${minimum}`),
    ...rules.map((rule) => ruleText(scene, rule)),
    required && scene.say(`دراسة ${required}`, `having taken ${required}`),
    ...furtherSteps.map((step) => STEPS[step] && inLocale(STEPS[step], scene.locale)),
    gender &&
      (gender === 'male' ? scene.say('للذكور فقط', 'men only') : scene.say('للإناث فقط', 'women only')),
    wilayats.length > 0 && scene.say('لأبناء ولايات محددة', 'applicants from certain wilayats only'),
    audiences.length > 0 && scene.say('لفئة محددة', 'a particular group only'),
    incomplete && scene.say('وشروط أخرى ليست لدينا', 'and further conditions that we do not hold'),
  ]
    .filter(Boolean)
    .join(scene.say('؛ ', '; '));
}

/** Says that the guide is a rehearsal, or unchecked, where it is. */
export function guideNote(scene: Scene, programmes: Entry[]): string | undefined {
  const codes = programmes.filter((programme) => scene.field(programme, 'track'));
  const today = dayOf(scene.setting.now, siteSettingsOf(scene.catalogue).timeZone);
  const datesOf = (code: Entry): GuideDates => ({
    track: 'public',
    guideYear: String(scene.field(code, 'guideYear') ?? ''),
    closesOn: String(scene.field(code, 'closesOn') ?? ''),
  });
  const past = codes.map(datesOf).find((dates) => isRehearsal(dates, today));
  const notes = [
    past &&
      scene.say(
        `للتدرّب فقط، فقد انتهى التسجيل في دليل ${past.guideYear}`,
        `a rehearsal, since registration for the ${past.guideYear} guide has closed`,
      ),
    codes.some((code) => !scene.field(code, 'checked')) &&
      scene.say('لم تُراجَع على الدليل الرسمي', 'not checked against the official guide'),
  ].filter(Boolean);
  return notes.length > 0
    ? `${scene.say('هذه البيانات', 'These details are')} ${notes.join(scene.say('، و', ', and '))}.`
    : undefined;
}

export function noProgrammes(scene: Scene, target?: Entry): Reply {
  const institution = institutionOf(scene);
  const name = scene.list([target, institution].flatMap((entry) => (entry ? scene.title(entry) : [])));
  const isPublished = scene.catalogue['academic-degrees'].entries.length > 0;
  return {
    text: [
      isPublished && name
        ? scene.say(
            `لم أجد في البرامج المنشورة لدينا ما يطابق: ${name}.`,
            `None of the programmes that we list matches: ${name}.`,
          )
        : scene.say('ليست لدينا برامج منشورة أجيبك منها.', 'We have no published programmes to answer from.'),
      target?.kind === 'jobs' && !institution && String(scene.field(target, 'education') ?? ''),
      scene.say(
        'القائمة الرسمية لدى مركز القبول الموحد (heac.gov.om).',
        'The Higher Education Admission Centre (heac.gov.om) has the official list.',
      ),
    ],
    links: [
      target?.kind !== 'degree-areas' && target,
      institution,
      scene.page('majors'),
      scene.page('advisors'),
    ],
    isDeclined: true,
  };
}
