import { PortalError } from '@shared/errors';
import { FILE_FORMATS, type FilePurpose, maxBytesOf, type PersonalFile } from '@shared/personal-files';
import type { OwnHome } from '@shared/home';
import type { ListName, PastResult, Profile, SectionName } from '@shared/profile';
import type { StaffLook } from '@shared/staff-looks';
import { type Cms, dataOf } from './cms';

export const MY_DATA_URL = '/api/users/me/data';

export const getProfile = (cms: Cms): Promise<Profile> => dataOf(cms.get('/profile'));

export const getOwnHome = (cms: Cms): Promise<OwnHome> => dataOf(cms.get('/users/me/home'));

export const getStaffLooks = (cms: Cms): Promise<StaffLook[]> => dataOf(cms.get('/staff-looks'));

export const saveSection = (cms: Cms, section: SectionName, data: object): Promise<Profile> =>
  dataOf(cms.put(`/profile/${section}`, { data }));

export const addEntry = (cms: Cms, list: ListName, data: object): Promise<Profile> =>
  dataOf(cms.post(`/profile-entries/${list}`, { data }));

export const changeEntry = (cms: Cms, list: ListName, documentId: string, data: object): Promise<Profile> =>
  dataOf(cms.put(`/profile-entries/${list}/${documentId}`, { data }));

// What another tab has already deleted counts as deleted.
export const deleteEntry = (cms: Cms, list: ListName, documentId: string): Promise<unknown> =>
  cms.delete(`/profile-entries/${list}/${documentId}`);

export async function uploadFile(cms: Cms, purpose: FilePurpose, file: File): Promise<PersonalFile> {
  // The CMS checks too. This spares a phone the upload.
  if (file.size > maxBytesOf(purpose)) throw new PortalError(`${FILE_FORMATS[purpose]}-too-large`);
  const form = new FormData();
  form.append('file', file);
  return dataOf(cms.post(`/personal-files/${purpose}`, form));
}

export const deleteFile = (cms: Cms, documentId: string): Promise<unknown> =>
  cms.delete(`/personal-files/${documentId}`);

export const getPastResults = (cms: Cms): Promise<PastResult[]> => dataOf(cms.get('/scale-attempts'));

export const deleteResult = (cms: Cms, documentId: string): Promise<unknown> =>
  cms.delete(`/scale-attempts/${documentId}`);

export const deleteAccount = (cms: Cms, input: object): Promise<unknown> =>
  cms.post('/users/me/deletion', input);
