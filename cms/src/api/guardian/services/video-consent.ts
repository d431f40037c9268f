import { isMinor } from '../../../domain/age';
import { dayOf } from '../../../shared/days';
import type { VideoObstacle } from '../../../shared/guardians';
import type { SiteSettings } from '../../../shared/site';
import { profileFieldsOf } from '../../profile/services/profiles';
import { links } from './records';

export async function videoObstacleOf(
  studentId: number,
  { videoNeedsConsent, timeZone }: SiteSettings,
  now: Date,
): Promise<VideoObstacle | null> {
  if (!videoNeedsConsent) return null;
  if ((await links().count({ where: { studentId, videoConsentAt: { $notNull: true } } })) > 0) return null;
  const { dob } = await profileFieldsOf(studentId);
  if (!dob) return 'birth-date-needed';
  return isMinor(dob, dayOf(now, timeZone)) ? 'consent-needed' : null;
}
