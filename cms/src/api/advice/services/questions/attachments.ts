import type { Locale } from '../../../../shared/locales';
import type { Attached, Attachment } from '../../../../shared/questions';
import { sharedViewOf } from '../../../sharing';

/** The asker's preview and the advisor's view are both this. */
export async function attachedOf(
  userId: number,
  parts: readonly Attachment[],
  locale: Locale,
): Promise<Attached> {
  const { admissionList, cv } = await sharedViewOf(userId, parts, locale);
  return { admissionList, cv };
}
