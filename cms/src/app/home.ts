import { listConsultations } from '../api/consultation';
import { countsByKind, favoriteEntriesOf } from '../api/favorite';
import { careerPlansOf } from '../api/next-career';
import { profileOf } from '../api/profile';
import { situationOf } from '../api/pupil-record';
import { pastResults } from '../api/scale';
import { classFlagOf, outcomesOf, showMyClasses, showMyWork } from '../api/school';
import { summaryOf } from '../api/study-plan';
import { currentCatalogue } from '../platform/catalogue/snapshot';
import { localeOf } from '../platform/http/input';
import type { Context } from '../platform/http/routes';
import { viewerOf } from '../platform/http/viewer';
import type { OwnHome } from '../shared/home';
import { COMPARED_JOBS } from '../shared/limits';

/** One call in place of ten, each of which would cost more in its passage than in its work. */
export async function showHome(ctx: Context): Promise<{ data: OwnHome }> {
  const [viewer, locale] = [viewerOf(ctx), localeOf(ctx)];
  const situation = await situationOf(viewer);
  const isApplicant = situation.stage === 'applying' || situation.stage === 'results';
  const results = await pastResults(viewer.id, locale);
  const favorites = await favoriteEntriesOf(await currentCatalogue(), viewer.id);
  const upcoming = await listConsultations(viewer, 'upcoming', locale, { page: 1, pageSize: 1 });
  const classes = (await showMyClasses(ctx)).data;
  return {
    data: {
      situation,
      completeness: isApplicant ? null : (await profileOf(viewer.id)).completeness,
      classes,
      classWork: (await classFlagOf(viewer)).inClass ? (await showMyWork(ctx)).data : null,
      consultation: upcoming.data[0] ?? null,
      results: results.filter((result) => result === results.find(({ scale }) => scale === result.scale)),
      outcomes: await outcomesOf(viewer, new Date()),
      careerPlans: (await careerPlansOf([viewer.id], locale)).get(viewer.id) ?? [],
      admissionList: await summaryOf(viewer.id, locale),
      favoriteCounts: countsByKind(favorites),
      favoriteJobs: favorites
        .filter(({ kind }) => kind === 'jobs')
        .slice(0, COMPARED_JOBS.max)
        .map(({ slug }) => slug),
    },
  };
}
