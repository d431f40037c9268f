import { Ban, UserRoundPlus } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Family, type Invitation, SHAREABLE, type Sharing } from '@shared/guardians';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useHydrated } from '@/components/ui/useHydrated';
import { inviteGuardian, withdrawInvitation } from '@/services/family';
import styles from './Family.module.css';
import { LiveSharing } from './LiveSharing';
import { SharingFields } from './SharingFields';

const SUGGESTED: Sharing = { results: true, marks: false, shortlist: true, consultations: false };

function Code({ code, expiresAt }: Invitation): ReactNode {
  const { t } = useTranslation('family');
  const format = useFormat();
  const until = { day: format.day(expiresAt), time: format.time(expiresAt), zone: format.zone() };
  if (!code) return <p>{t('invite.unseen', until)}</p>;
  return (
    <>
      <p dir="ltr" className={styles.code}>
        {code.match(/\d{4}/g)?.join('-')}
      </p>
      <p>{t('invite.give', until)}</p>
    </>
  );
}

export function InviteSection({ family }: { family: Read<Family> }): ReactNode {
  const { t } = useTranslation('family');
  const hydrated = useHydrated();
  const { invitation, guardians } = family.data;
  const another = guardians.length > 0;
  const [draft, setDraft] = useState(invitation?.sharing ?? SUGGESTED);
  const [made, setMade] = useState<string | null>();
  const notice = useRef<HTMLDivElement>(null);
  const createButton = useRef<HTMLButtonElement>(null);
  // The next code starts from what the last one shared.
  if (invitation && SHAREABLE.some((name) => invitation.sharing[name] !== draft[name]))
    setDraft(invitation.sharing);

  const create = useWrite(async (cms) => {
    const created = await inviteGuardian(cms, draft);
    family.show({ ...family.data, invitation: created });
    setMade(created.code);
  });
  const withdraw = useWrite((cms) => withdrawInvitation(cms).then(family.show), {
    removed: () => t('invite.withdrawn'),
  });
  const busy = create.busy || withdraw.busy;

  // On a phone the code appears below the screen.
  useEffect(() => {
    if (made && made === invitation?.code) notice.current?.focus();
  }, [made, invitation?.code]);

  return (
    <Section
      panel
      title={t(another ? 'invite.another' : 'invite.title')}
      intro={t('invite.intro')}
      icon={UserRoundPlus}
    >
      {invitation ? (
        <>
          <LiveSharing family={family} sharing={invitation.sharing} />
          <Notice ref={notice} tabIndex={-1} tone="success">
            <Code {...invitation} />
          </Notice>
        </>
      ) : (
        <SharingFields sharing={draft} onTick={(tick) => setDraft({ ...draft, ...tick })} disabled={busy} />
      )}
      <Row>
        <Button
          ref={createButton}
          variant={invitation || another ? 'outline' : 'primary'}
          busy={busy}
          disabled={!hydrated}
          onClick={() => create.run()}
        >
          {t(invitation ? 'invite.again' : 'invite.create')}
        </Button>
        {invitation && (
          <Button
            variant="quiet"
            size="small"
            icon={Ban}
            busy={busy}
            disabled={!hydrated}
            onClick={() => {
              createButton.current?.focus();
              void withdraw.run();
            }}
          >
            {t('invite.withdraw')}
          </Button>
        )}
      </Row>
    </Section>
  );
}
