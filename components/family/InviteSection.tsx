import { UserRoundPlus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { sharingSchema } from '@shared/guardian-schemas';
import type { Invitation } from '@shared/guardians';
import { useCms } from '@/components/layout/frame';
import { useFormat } from '@/components/layout/useFormat';
import { Form, SubmitRow } from '@/components/ui/form';
import { Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/useTranslation';
import { inviteGuardian } from '@/services/family';
import styles from './Family.module.css';
import { SharingFields } from './SharingFields';

export function InviteSection({ another }: { another: boolean }): ReactNode {
  const { t } = useTranslation('family');
  const cms = useCms();
  const format = useFormat();
  const [invitation, setInvitation] = useState<Invitation>();

  // On a phone the code appears below the screen.
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => shown.current?.focus(), [invitation]);

  return (
    <Section
      panel
      title={t(another ? 'invite.another' : 'invite.title')}
      intro={t('invite.intro')}
      icon={UserRoundPlus}
    >
      <Form
        schema={sharingSchema}
        initialValues={{ results: true, shortlist: true, consultations: false }}
        onSubmit={(sharing) => inviteGuardian(cms, sharing).then(setInvitation)}
      >
        <SharingFields />
        <SubmitRow
          label={t(invitation ? 'invite.again' : 'invite.create')}
          variant={invitation || another ? 'outline' : 'accent'}
        />
      </Form>
      {invitation && (
        <Notice ref={shown} tabIndex={-1} tone="success">
          <p dir="ltr" className={styles.code}>
            {invitation.code.match(/\d{4}/g)?.join('-')}
          </p>
          <p>
            {t('invite.give', {
              day: format.day(invitation.expiresAt),
              time: format.time(invitation.expiresAt),
              zone: format.zone(),
            })}
          </p>
        </Notice>
      )}
    </Section>
  );
}
