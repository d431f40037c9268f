import { defineRoutes } from '../../../platform/http/routes';
import { assessment, merit, options } from '../controllers/assessments';
import { draft, majors, print, programmes, review, summary } from '../controllers/admission-list';
import { comparison, goalOptions, subjectChoice } from '../controllers/choosing';
import { setReminders, showReminders } from '../controllers/reminders';
import {
  addMany,
  replaceAll,
  star,
  createStep,
  deleteStep,
  reorder,
  shortlist,
  show,
  unlist,
  updateStep,
} from '../controllers/saved-plan';

const WORKED_OUT = { access: 'public', storesNothing: true } as const;
const SAVED = { access: 'user', recall: show } as const;

export default defineRoutes([
  { method: 'GET', path: '/academic-program/merit-programs', access: 'public', handler: merit },
  { method: 'GET', path: '/study-plan/options', access: 'public', handler: options },
  {
    method: 'POST',
    path: '/study-plan/assessment',
    access: 'public',
    storesNothing: true,
    handler: assessment,
  },
  { method: 'GET', path: '/study-plan/subjects', access: 'public', handler: subjectChoice },
  { method: 'GET', path: '/study-plan/subjects/goals', access: 'public', handler: goalOptions },
  { method: 'GET', path: '/study-plan/comparison', access: 'public', handler: comparison },
  { method: 'GET', path: '/study-plan/reminders', access: 'user', handler: showReminders },
  { method: 'PUT', path: '/study-plan/reminders', access: 'user', handler: setReminders },

  { method: 'GET', path: '/study-plan', access: 'user', handler: show },
  { method: 'POST', path: '/study-plan/shortlist', ...SAVED, handler: shortlist },
  { method: 'PUT', path: '/study-plan/shortlist', ...SAVED, handler: reorder },
  { method: 'DELETE', path: '/study-plan/shortlist/:documentId', access: 'user', handler: unlist },
  { method: 'PUT', path: '/study-plan/shortlist/:documentId', ...SAVED, handler: star },
  { method: 'POST', path: '/study-plan/list', ...SAVED, handler: addMany },
  { method: 'PUT', path: '/study-plan/list', ...SAVED, handler: replaceAll },
  { method: 'GET', path: '/study-plan/list/summary', access: 'user', handler: summary },
  { method: 'POST', path: '/study-plan/list/review', ...WORKED_OUT, handler: review },
  { method: 'POST', path: '/study-plan/list/draft', ...WORKED_OUT, handler: draft },
  { method: 'POST', path: '/study-plan/list/majors', ...WORKED_OUT, handler: majors },
  { method: 'POST', path: '/study-plan/list/programmes', ...WORKED_OUT, handler: programmes },
  { method: 'POST', path: '/study-plan/list.pdf', ...WORKED_OUT, handler: print },
  { method: 'POST', path: '/study-plan/steps', ...SAVED, handler: createStep },
  { method: 'PUT', path: '/study-plan/steps/:documentId', ...SAVED, handler: updateStep },
  { method: 'DELETE', path: '/study-plan/steps/:documentId', access: 'user', handler: deleteStep },
]);
