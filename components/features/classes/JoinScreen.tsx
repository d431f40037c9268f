import { School, ShieldCheck } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { SignInReply } from '@shared/accounts';
import type { CodePreview } from '@shared/classes';
import { CodeField } from '@/components/features/auth/fields';
import { RecoveryCard } from '@/components/features/auth/RecoveryCard';
import { useEnter } from '@/components/features/auth/useEnter';
import { Button } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Form, SubmitRow } from '@/components/ui/form';
import { useViewer } from '@/components/ui/frame';
import { Page, Panel, Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { checkCode } from '@/services/classes';
import { paths } from '@/services/paths';
import styles from './Classes.module.css';
import { type Found, JoinAsNewcomer, JoinWithAccount, ResetForm } from './JoinForms';
import { WhatIsSeen } from './WhatIsSeen';

interface JoinProps {
  /** From a QR code's address, with what it opens or the key of its error. */
  code: string;
  preview: CodePreview | null;
  problem: string | null;
}

function Destination({ preview, onBack }: { preview: CodePreview; onBack: () => void }): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { className, schoolName, counsellors, pupilName, sample } = preview;
  return (
    <Panel className={styles.name}>
      <h2 ref={heading} tabIndex={-1}>
        <bdi>{pupilName ?? className}</bdi>
      </h2>
      <p>{pupilName ? `${className} · ${schoolName}` : schoolName}</p>
      <p>{t('counsellors', { names: format.list(counsellors) })}</p>
      <Row>
        {sample && <Badge tone="amber">{t('sample')}</Badge>}
        <Button variant="outline" size="small" onClick={onBack}>
          {t(pupilName ? 'join.notMe' : 'join.notMyClass')}
        </Button>
      </Row>
    </Panel>
  );
}

function Joining({ found, onJoined }: { found: Found; onJoined: (reply: SignInReply) => void }): ReactNode {
  const { t } = useTranslation('classes');
  const viewer = useViewer();
  if (found.preview.kind === 'reset') return <ResetForm {...found} />;
  return (
    <>
      <Section panel title={t('promise.title')} icon={ShieldCheck}>
        <WhatIsSeen />
      </Section>
      {viewer && !viewer.lockedAt ? (
        <JoinWithAccount {...found} viewer={viewer} />
      ) : (
        <JoinAsNewcomer {...found} onJoined={onJoined} />
      )}
    </>
  );
}

export function JoinScreen({ code, preview, problem }: JoinProps): ReactNode {
  const { t } = useTranslation('classes');
  const enter = useEnter();
  const [found, setFound] = useState<Found | null>(preview && { code, preview });
  const [shownProblem, setProblem] = useState(problem);
  const [joined, setJoined] = useState<SignInReply>();

  return (
    <Page narrow>
      <PageHead
        title={t('join.title')}
        description={t('join.intro')}
        path={paths.joinClass()}
        unlisted={Boolean(code)}
      />
      <PageHeader title={t('join.title')} intro={!found && t('join.intro')} icon={School} />
      {joined && (
        <RecoveryCard
          {...joined.user}
          recoveryCode={joined.recoveryCode}
          onKept={() => void enter(paths.classes, t('join.done'))}
        />
      )}
      {!joined && found && <Destination preview={found.preview} onBack={() => setFound(null)} />}
      {!joined && found && <Joining found={found} onJoined={setJoined} />}
      {!found && (
        <Panel>
          {shownProblem && <Notice tone="error">{t(`errors:${shownProblem}`)}</Notice>}
          <Form
            throwaway
            schema={async () => (await import('@shared/class-schemas')).codeSchema}
            initialValues={{ code: problem ? code : '' }}
            onSubmit={async (input, { cms }) => {
              setProblem(null);
              setFound({ ...input, preview: await checkCode(cms, input.code) });
            }}
          >
            <CodeField label={t('join.code')} />
            <SubmitRow label={t('join.next')} variant="accent" wide />
          </Form>
        </Panel>
      )}
    </Page>
  );
}
