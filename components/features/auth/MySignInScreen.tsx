import { KeyRound, LifeBuoy, LockKeyhole } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Viewer } from '@shared/accounts';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { useViewer } from '@/components/ui/frame';
import { Page, Panel, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { refreshPage } from '@/components/ui/refreshPage';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { renewRecoveryCode } from '@/services/accounts';
import { AddEmail } from './AddEmail';
import { RecoveryCard } from './RecoveryCard';
import { Unlock } from './Unlock';

function WaysIn({
  viewer: { email, signInName },
  onCode,
}: {
  viewer: Viewer;
  onCode: (code: string) => void;
}): ReactNode {
  const { t } = useTranslation('auth');
  const facts = [
    { label: t('signInName'), value: signInName && <bdi translate="no">{signInName}</bdi> },
    { label: t('email'), value: email && <bdi>{email}</bdi> },
  ];
  return (
    <>
      <Panel>
        <FactList facts={facts} />
        {email && <Notice tone="success">{t('addEmail.done')}</Notice>}
      </Panel>
      {!email && <AddEmail />}
      {!email && (
        <Section panel title={t('recovery.code')} intro={t('recovery.renewIntro')} icon={LifeBuoy}>
          <Form
            throwaway
            label={t('recovery.code')}
            schema={async () => (await import('@shared/account-schemas')).identitySchema}
            initialValues={{ confirmation: '' }}
            onSubmit={async (input, { cms }) => onCode((await renewRecoveryCode(cms, input)).recoveryCode)}
          >
            <TextField
              name="confirmation"
              type="password"
              label={t('password')}
              autoComplete="current-password"
            />
            <SubmitRow label={t('recovery.renew')} variant="outline" />
          </Form>
        </Section>
      )}
    </>
  );
}

export function MySignInScreen(): ReactNode {
  const { t } = useTranslation('auth');
  const viewer = useViewer();
  const [code, setCode] = useState<string>();
  if (!viewer) return null;
  const lockedAt = code ? undefined : viewer.lockedAt;
  const title = t(lockedAt ? 'unlock.title' : 'common:account.mySignIn');

  return (
    <Page narrow>
      <PageHead title={title} unlisted />
      <PageHeader title={title} icon={lockedAt ? LockKeyhole : KeyRound} />
      {code && (
        <RecoveryCard
          signInName={viewer.signInName}
          recoveryCode={code}
          onKept={() => void refreshPage().then(() => setCode(undefined))}
        />
      )}
      {lockedAt && <Unlock viewer={viewer} lockedAt={lockedAt} onUnlocked={setCode} />}
      {!code && !lockedAt && <WaysIn viewer={viewer} onCode={setCode} />}
    </Page>
  );
}
