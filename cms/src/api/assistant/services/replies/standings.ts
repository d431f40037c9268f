// Holds the pupil's marks against the real conditions of the programmes that were asked about.
import { isPlace } from '../../../../domain/assistant/mentions';
import { NEAR } from '../../../../domain/assistant/topics';
import type { Entry } from '../../../../platform/catalogue/definition';
import { marksQuery } from '../../../../shared/addresses';
import { conditionsOf, namedConditionsOf } from '../../../study';
import { assessorFor, type ProgrammeAssessor } from '../../../study-plan';
import { shareOf } from './conditions';
import {
  avoidedPlace,
  conditionsText,
  fieldName,
  guideNote,
  institutionOf,
  minimumOf,
  noneFound,
  placeOf,
  planFilters,
  programmesOf,
  ruleText,
  withWishes,
} from './programmes';
import { hasSaid, pupilOf } from './pupil';
import type { Scene } from './scene';
import { nearNote, otherTargets, type Target } from './targets';
import { says } from './wishes';

export function assess(scene: Scene, target?: Target) {
  const pupil = pupilOf(scene, target);
  const { seats, level, unmet, programmes: offered } = withWishes(scene, programmesOf(scene, target));
  const everywhere = offered as Entry<'academic-degrees'>[];
  // "I am from Saham" does not limit where a major may be studied.
  const { mentions, reading } = scene.asked;
  const isHome = mentions.some(
    (one) => isPlace(one) && /^(?:من|from|mn)$/.test(reading.tokens[one.start - 1]?.word ?? ''),
  );
  const named = isHome && (target || !says(scene, NEAR)) ? undefined : placeOf(scene);
  const place = [named?.wider, named].find((one) => one && everywhere.some(one.holds));
  const programmes = place ? everywhere.filter(place.holds) : everywhere;
  const assessor = assessorFor(scene.catalogue, pupil.applicant);
  const [possible, open]: [typeof programmes, typeof programmes] = [[], []];
  const isKnown = (slug: string): boolean => slug in pupil.known.subjects;
  for (const one of programmes) {
    const standing = assessor.standingOf(one);
    if (standing === 'open' || standing === 'check') possible.push(one);
    if (standing === 'open' && conditionsOf(scene.catalogue, one).requiredSubjects.every(isKnown))
      open.push(one);
  }
  const avoided = avoidedPlace(scene);
  const scope = scene.list(
    [target?.entry, institutionOf(scene)]
      .flatMap((entry) =>
        entry ? (entry === target?.entry && target.specialisation?.name) || fieldName(scene, entry) : [],
      )
      .concat(
        place?.name ?? [],
        seats?.name ?? [],
        level?.name ?? [],
        avoided ? scene.say(`خارج ${avoided.name}`, `outside ${avoided.name}`) : [],
      ),
  );
  const plan = scene.page('plan', {
    ...marksQuery(pupil.known),
    ...planFilters(scene, target?.entry, place),
    track: seats && seats.tracks.length <= 2 ? seats.tracks[0] : undefined,
  });
  const notes = [
    target && nearNote(scene, target),
    ...unmet,
    named && !place && noneFound(scene, named.name),
  ];
  return { pupil, programmes, assessor, possible, open, scope, plan, notes };
}

/** A line for each further field that the question names. */
export function ofOtherFields(scene: Scene, target?: Target): string[] {
  return otherTargets(scene, target).flatMap((other) => {
    const { pupil, programmes, possible, scope } = assess(scene, other);
    const minimums = programmes.map((one) => minimumOf(scene, one)).filter(Boolean);
    if (minimums.length === 0) return [];
    const [least, most] = [Math.min(...minimums), Math.max(...minimums)];
    const range = least < most ? scene.say(`من ${least} إلى ${most}`, `${least} to ${most}`) : least;
    const start = scene.say(
      `\nأما «${scope}» فالحد الأدنى للمعدل فيه ${range}`,
      `\nFor ${scope}, the minimum average is ${range}`,
    );
    if (!hasSaid(pupil)) return `${start}.`;
    const share = shareOf(scene, possible.length, programmes.length);
    return possible.length > 0
      ? scene.say(`${start}، ويبقى التقدّم ممكنًا إلى ${share}.`, `${start}, and ${share} may be open to you.`)
      : scene.say(`${start}، ولا تتحقق شروط برامجه.`, `${start}, and no programme’s conditions are met.`);
  });
}

/** The conditions that rule a programme out. */
export function shortfall(
  scene: Scene,
  assessor: ProgrammeAssessor,
  programme: Entry<'academic-degrees'>,
): string {
  const { average, rules, missingSubjects } = assessor.assess(programme);
  const conditions = namedConditionsOf(scene.catalogue, programme, scene.locale);
  const minimum = minimumOf(scene, programme);
  const unmet = [
    average === 'unmet' ? scene.say(`معدل لا يقل عن ${minimum}`, `an average of at least ${minimum}`) : [],
    conditions.rules.filter((_, at) => rules[at]?.outcome === 'unmet').map((rule) => ruleText(scene, rule)),
    conditions.requiredSubjects
      .filter(({ slug }) => missingSubjects.includes(slug))
      .map(({ title }) => scene.say(`دراسة ${title}`, `having taken ${title}`)),
  ].flat();
  return unmet.join(scene.say('؛ ', '; ')) || conditionsText(scene, programme);
}

/** All that must be said with a verdict, in one sentence. */
export function caveat(scene: Scene, programmes: Entry[]): string {
  const note = guideNote(scene, programmes)?.replace(/^T/, 't');
  const start = scene.say('\nاستيفاء الشروط لا يعني القبول', '\nEligible is not admitted');
  return note ? `${start}${scene.say('، و', ', and ')}${note}` : `${start}.`;
}
