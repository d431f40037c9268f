import type { SignInReply } from '@shared/accounts';
import type {
  ClassFields,
  ClassSummary,
  CodePreview,
  IssuedCode,
  ListRow,
  MyClasses,
  Pupil,
  SchoolClass,
} from '@shared/classes';
import { PortalError } from '@shared/errors';
import { MAX_BYTES } from '@shared/limits';
import type { Edit } from '@shared/requests';
import { type Cms, dataOf } from './cms';

export const at = (id: string, path = ''): string => `/classes/${encodeURIComponent(id)}${path}`;

export const checkCode = (cms: Cms, code: string): Promise<CodePreview> =>
  dataOf(cms.post('/classes/join/check', { data: { code } }));

export const joinAsNewcomer = (cms: Cms, data: object): Promise<SignInReply> =>
  cms.post('/classes/join', { data });

export const joinWithAccount = (cms: Cms, code: string): Promise<unknown> =>
  cms.post('/classes/join', { data: { code } });

export const enterWithReset = (cms: Cms, input: object): Promise<SignInReply> =>
  cms.post('/auth/school-reset', input);

export const getMyClasses = (cms: Cms): Promise<MyClasses> => dataOf(cms.get('/my-classes'));

export const leaveClass = (cms: Cms, membership: string): Promise<MyClasses> =>
  dataOf(cms.delete(`/my-classes/${membership}`));

export const askToCounsel = (cms: Cms, data: object): Promise<MyClasses> =>
  dataOf(cms.put('/counsellor-request', { data }));

export const withdrawRequest = (cms: Cms): Promise<MyClasses> => dataOf(cms.delete('/counsellor-request'));

export const listClasses = (cms: Cms): Promise<ClassSummary[]> => dataOf(cms.get('/classes'));

export const createClass = (cms: Cms, data: ClassFields): Promise<SchoolClass> =>
  dataOf(cms.post('/classes', { data }));

export const getClass = (cms: Cms, id: string): Promise<SchoolClass> => dataOf(cms.get(at(id)));

export const changeClass = (cms: Cms, id: string, data: Edit<ClassFields>): Promise<SchoolClass> =>
  dataOf(cms.put(at(id), { data }));

export const deleteClass = (cms: Cms, id: string): Promise<unknown> => cms.delete(at(id));

export const openJoining = (cms: Cms, id: string): Promise<SchoolClass> => dataOf(cms.post(at(id, '/code')));

export const closeJoining = (cms: Cms, id: string): Promise<SchoolClass> =>
  dataOf(cms.delete(at(id, '/code')));

export const recordGuardiansTold = (cms: Cms, id: string, data: { on: string }): Promise<SchoolClass> =>
  dataOf(cms.put(at(id, '/guardians-told'), { data }));

export const shareClass = (cms: Cms, id: string, counsellor: string): Promise<SchoolClass> =>
  dataOf(cms.post(at(id, '/colleagues'), { data: { counsellor } }));

export const unshareClass = (cms: Cms, id: string, counsellor: string): Promise<unknown> =>
  cms.delete(at(id, `/colleagues/${counsellor}`));

export const handOver = (cms: Cms, id: string, counsellor: string): Promise<unknown> =>
  cms.post(at(id, '/handover'), { data: { counsellor } });

export const rollOver = (cms: Cms, id: string, data: Omit<ClassFields, 'grade'>): Promise<unknown> =>
  cms.post(at(id, '/rollover'), { data });

export const listPupils = (cms: Cms, id: string): Promise<Pupil[]> => dataOf(cms.get(at(id, '/pupils')));

/** A file, or text that was typed or pasted. */
export async function checkList(cms: Cms, id: string, list: File | string): Promise<ListRow[]> {
  const pasted = typeof list === 'string';
  const file = pasted ? new File([list], 'names.txt') : list;
  if (file.size > MAX_BYTES.sheet) throw new PortalError('too-large', { maxBytes: MAX_BYTES.sheet });
  const form = new FormData();
  form.append('file', file);
  return dataOf(cms.post(at(id, `/list-check${pasted ? '?pasted=true' : ''}`), form));
}

export const addNames = (cms: Cms, id: string, names: string[]): Promise<{ added: number }> =>
  dataOf(cms.post(at(id, '/pupils'), { data: { names } }));

const onChosen =
  (method: 'post' | 'delete', path: string) =>
  (cms: Cms, id: string, pupils: Pupil[], more?: { to: string }): Promise<Pupil[]> =>
    dataOf(
      cms[method](at(id, path), { data: { pupils: pupils.map(({ documentId }) => documentId), ...more } }),
    );

export const admitPupils = onChosen('post', '/admissions');
export const removePupils = onChosen('post', '/removals');
export const movePupils = onChosen('post', '/moves');
export const renewCards = onChosen('post', '/cards');
export const withdrawCards = onChosen('delete', '/cards');

export const issueReset = (cms: Cms, id: string, pupil: string): Promise<IssuedCode> =>
  dataOf(cms.post(at(id, `/pupils/${pupil}/reset`)));

export const withdrawReset = (cms: Cms, id: string, pupil: string): Promise<unknown> =>
  cms.delete(at(id, `/pupils/${pupil}/reset`));

export const paperPath = (id: string, paper: 'cards' | 'letter'): string => at(id, `/${paper}.pdf`);
