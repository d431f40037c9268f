import { type ReactNode, useState } from 'react';
import type { Family, Sharing } from '@shared/guardians';
import { SmallPrint } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { setInvitationSharing, setSharing } from '@/services/family';
import { SharingFields } from './SharingFields';

interface LiveSharingProps {
  family: Read<Family>;
  sharing: Sharing;
  /** Left out for the live code. */
  link?: string;
}

/** Saves each tick by itself, so a stale page shares nothing again. One that fails springs back. */
export function LiveSharing({ family, sharing, link }: LiveSharingProps): ReactNode {
  const { t } = useTranslation('family');
  const [isSaved, setSaved] = useState(false);

  function withTick(before: Family, tick: Partial<Sharing>): Family {
    const ticked = <Shared extends { sharing: Sharing }>(one: Shared): Shared => ({
      ...one,
      sharing: { ...one.sharing, ...tick },
    });
    if (!link) return { ...before, invitation: before.invitation && ticked(before.invitation) };
    return {
      ...before,
      guardians: before.guardians.map((one) => (one.documentId === link ? ticked(one) : one)),
    };
  }
  const save = useWrite(
    (cms, tick: Partial<Sharing>) =>
      (link ? setSharing(cms, link, tick) : setInvitationSharing(cms, tick)).then(family.show),
    { on: family, expect: withTick },
  );

  return (
    <>
      <SharingFields
        sharing={sharing}
        onTick={(tick) => void save.run(tick).then((failed) => setSaved(!failed))}
      />
      <SmallPrint role="status">
        {t(`sharing.${save.busy ? 'saving' : isSaved ? 'saved' : 'atOnce'}`)}
      </SmallPrint>
    </>
  );
}
