// How far a pupil is with a task. It is given a shared view and nothing more, so it can tell nothing that is kept back.
import { type Assignment, STUCK_MINUTES, type Task, type TaskState } from '../../shared/class-work';
import type { SharedPart, SharedView } from '../../shared/sharing';
import { DAY } from '../time';

export const RESULT_LASTS_MS = 365 * DAY;
const CV_SECTIONS_NEEDED = 2;

const PARTS: Partial<Record<Task, SharedPart>> = { subjects: 'marks', list: 'listState', cv: 'cv' };

export const partFor = (task: Task): SharedPart => PARTS[task] ?? 'results';

type Recorded = 'none' | 'begun' | 'done';

const towards = (needed: number, count = 0): Recorded =>
  count >= needed ? 'done' : count > 0 ? 'begun' : 'none';

function recordOf({ task, again, since }: Assignment, view: SharedView, subjectLimit: number): Recorded {
  if (task === 'subjects') return towards(subjectLimit, view.marks?.subjects.length);
  if (task === 'list') {
    if (!view.listState?.count) return 'none';
    return view.listState.warnings.some(({ type }) => type === 'few') ? 'begun' : 'done';
  }
  if (task === 'cv') return towards(CV_SECTIONS_NEEDED, view.cv?.sections.length);
  const from = Date.parse(since) - (again ? 0 : RESULT_LASTS_MS);
  const isTaken = view.results?.some(({ scale, takenAt }) => scale === task && Date.parse(takenAt) >= from);
  return isTaken ? 'done' : 'none';
}

/** `signedAt` is when the pupil's browser last said that they were at it. */
export function stateOf(
  assignment: Assignment,
  view: SharedView,
  { signedAt, subjectLimit }: { signedAt: number; subjectLimit: number },
  now: Date,
): TaskState {
  const [record, since] = [recordOf(assignment, view, subjectLimit), Date.parse(assignment.since)];
  if (record === 'done') return 'done';
  if (record === 'none' && signedAt < since) return 'not-started';
  return now.getTime() - Math.max(signedAt, since) < STUCK_MINUTES * 60_000 ? 'working' : 'stuck';
}
