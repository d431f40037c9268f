import type { ConsultationType } from '../../../shared/consultations';
import { PortalError } from '../../../shared/errors';
import { findUser } from '../../account/services/accounts';
import { videoObstacleOf } from '../../guardian/services/video-consent';
import type { BookingContext } from './context';
import type { Pair } from './records';

/** Whether these two may meet in this way. It is asked on booking, on every change and on joining a call. */
export async function requireEligible(
  { studentId, advisorId, type }: Pair & { type: ConsultationType },
  { settings, now }: BookingContext,
): Promise<void> {
  const student = await findUser({ id: studentId });
  if (!student || student.blocked || studentId === advisorId) throw new PortalError('forbidden');
  const obstacle = type === 'video' && (await videoObstacleOf(studentId, settings, now));
  if (obstacle) throw new PortalError(obstacle);
}
