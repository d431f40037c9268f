import { MessagesSquare, Video } from 'lucide';
import type { ReactNode } from 'react';
import type { Consultation } from '@shared/consultations';
import { ButtonLink } from '@/components/ui/Button';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { useMeetingOpen } from './useMeetingOpen';

export const TYPE_ICONS = { chat: MessagesSquare, video: Video };

/** Appears when the meeting opens. With `early`, a video call offers its device check until then. */
export function JoinButton({
  consultation,
  early,
}: {
  consultation: Consultation;
  early?: boolean;
}): ReactNode {
  const { t } = useTranslation('consultations');
  const { documentId, type, room, meeting } = consultation;
  const open = useMeetingOpen(meeting);
  if (!meeting || !room || !(open || (early && type === 'video'))) return null;
  return (
    <ButtonLink
      href={type === 'video' ? paths.meeting(documentId) : paths.room(room)}
      variant={open ? 'accent' : 'outline'}
      icon={TYPE_ICONS[type]}
    >
      {t(open ? 'join' : 'checkDevices')}
    </ButtonLink>
  );
}
