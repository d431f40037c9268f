import type {
  BrowseInput,
  Choice,
  Draft,
  DraftInput,
  ListedProgramme,
  ListReview,
  MajorGroup,
  ReviewInput,
} from '@shared/admission-list';
import type { SavedPlan } from '@shared/study-plan';
import { type Cms, dataOf } from './cms';

export const LIST_PDF = '/study-plan/list.pdf';

export const reviewList = (cms: Cms, data: ReviewInput): Promise<ListReview> =>
  dataOf(cms.post('/study-plan/list/review', { data }));

export const draftList = (cms: Cms, data: DraftInput): Promise<Draft> =>
  dataOf(cms.post('/study-plan/list/draft', { data }));

export const getOpenMajors = (cms: Cms, data: BrowseInput): Promise<MajorGroup[]> =>
  dataOf(cms.post('/study-plan/list/majors', { data }));

export const getOpenProgrammes = (
  cms: Cms,
  data: BrowseInput & { major?: string },
): Promise<ListedProgramme[][]> => dataOf(cms.post('/study-plan/list/programmes', { data }));

export const addChoices = (cms: Cms, choices: Choice[]): Promise<SavedPlan> =>
  dataOf(cms.post('/study-plan/list', { data: { choices } }));

export const replaceChoices = (cms: Cms, choices: Choice[], replaces: string[]): Promise<SavedPlan> =>
  dataOf(cms.put('/study-plan/list', { data: { choices, replaces } }));

export const starChoice = (cms: Cms, programme: string, starred: boolean): Promise<SavedPlan> =>
  dataOf(cms.put(`/study-plan/shortlist/${programme}`, { data: { starred } }));
