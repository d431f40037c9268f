import { withoutContactDetails } from '../../../domain/booking/contact-details';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { siteSettingsOf } from '../../../platform/site-settings';
import type { CvOutline } from '../../../shared/cv';
import { ageGroupsOf } from '../../profile';

/** Unless a person is known to be an adult, contact with them goes through the portal. */
export async function guardedAmong(userIds: number[]): Promise<(userId: number) => boolean> {
  const settings = siteSettingsOf(await currentCatalogue());
  const ageGroupOf = await ageGroupsOf(userIds, { now: new Date(), settings });
  return (userId) => ageGroupOf(userId) !== 'adult';
}

/** A phone number can be typed into any text of a CV, and a link can lead to an account elsewhere. */
export function cvWithoutContact(cv: CvOutline): CvOutline {
  const sections = cv.sections.map((section) => ({
    ...section,
    entries: section.entries.map((entry) => ({ ...entry, details: entry.details.filter(({ url }) => !url) })),
  }));
  return JSON.parse(JSON.stringify({ ...cv, contacts: [], sections }), (_, value: unknown) =>
    typeof value === 'string' ? withoutContactDetails(value) : value,
  ) as CvOutline;
}
