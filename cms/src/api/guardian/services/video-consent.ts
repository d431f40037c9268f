import { isMinor } from '../../../domain/age';
import { dayOf } from '../../../shared/days';
import { PortalError } from '../../../shared/errors';
import type { SiteSettings } from '../../../shared/site';
import { profileFieldsOf } from '../../profile/services/profiles';
import { links } from './records';

export async function requireVideoConsent(
  studentId: number,
  { videoNeedsConsent, timeZone }: SiteSettings,
  now: Date,
): Promise<void> {
  if (!videoNeedsConsent) return;
  if ((await links().count({ where: { studentId, videoConsentAt: { $notNull: true } } })) > 0) return;
  const { dob } = await profileFieldsOf(studentId);
  if (!dob) throw new PortalError('birth-date-needed');
  if (isMinor(dob, dayOf(now, timeZone))) throw new PortalError('consent-needed');
}
