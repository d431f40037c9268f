import { KeyRound, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Row, Section } from '@/components/ui/Layout';
import { showToast } from '@/components/ui/requests/notices';
import { useTranslation } from '@/components/ui/texts';
import { acceptInvitation } from '@/services/family';
import { paths } from '@/services/paths';
import { EndLinkButton, type LinkProps } from './EndLinkButton';
import { LiveSharing } from './LiveSharing';
import { VideoConsent } from './VideoConsent';

/** A guardian, as the student sees them. */
export function GuardianSection({ link, family }: LinkProps): ReactNode {
  return (
    <Section panel title={link.name} icon={UsersRound}>
      <VideoConsent link={link} />
      <LiveSharing family={family} link={link.documentId} sharing={link.sharing} />
      <Row>
        <EndLinkButton link={link} family={family} />
      </Row>
    </Section>
  );
}

/** A student, as the guardian sees them. */
export function WardSection({ link, family }: LinkProps): ReactNode {
  const { t } = useTranslation('family');
  return (
    <Section panel title={link.name} icon={UsersRound}>
      <VideoConsent link={link} onChange={family.show} />
      <Row>
        <ButtonLink href={paths.personalHome} variant="accent">
          {t('seeShared')}
        </ButtonLink>
        <EndLinkButton link={link} family={family} />
      </Row>
    </Section>
  );
}

export function CodeSection({
  family,
  another,
}: Pick<LinkProps, 'family'> & { another: boolean }): ReactNode {
  const { t } = useTranslation('family');
  return (
    <Section panel title={t(another ? 'code.another' : 'code.title')} intro={t('code.intro')} icon={KeyRound}>
      <Form
        schema={async () => (await import('@shared/guardian-schemas')).invitationCodeSchema}
        initialValues={{ code: '' }}
        onSubmit={async (input, form) => {
          family.show(await acceptInvitation(form.cms, input));
          form.resetForm();
          showToast({ text: t('code.linked') });
        }}
      >
        <TextField
          name="code"
          type="tel"
          inputMode="numeric"
          autoComplete="off"
          label={t('code.label')}
          hint={t('code.hint')}
        />
        <SubmitRow label={t('code.submit')} variant={another ? 'outline' : 'accent'} />
      </Form>
    </Section>
  );
}
