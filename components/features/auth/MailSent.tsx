import { MailPlus } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { Address } from './Address';
import styles from './Auth.module.css';

interface ResendProps {
  label: string;
  send: (cms: Cms) => Promise<unknown>;
}

export function Resend({ label, send }: ResendProps): ReactNode {
  const { t } = useTranslation('auth');
  const [sent, setSent] = useState(false);
  const resend = useWrite((cms) => send(cms).then(() => setSent(true)));

  return (
    <>
      <Button variant="outline" icon={MailPlus} busy={resend.busy} onClick={() => resend.run()}>
        {label}
      </Button>
      {sent && !resend.busy && !resend.error && <Notice tone="success">{t('mail.resent')}</Notice>}
    </>
  );
}

interface MailSentProps {
  message: string;
  email: string;
  resend: ResendProps['send'];
  /** Goes back to the form, for a mistyped address. */
  onCorrect: () => void;
}

/** Takes the place of a form, and so takes the focus. */
export function MailSent({ message, email, resend, onCorrect }: MailSentProps): ReactNode {
  const { t } = useTranslation('auth');
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);

  return (
    <div ref={panel} tabIndex={-1} className={styles.sent}>
      <Notice tone="success">
        <p>{message}</p>
        <Address email={email} />
      </Notice>
      <SmallPrint>{t('mail.notThere')}</SmallPrint>
      <Resend label={t('mail.resend')} send={resend} />
      <Button variant="quiet" onClick={onCorrect}>
        {t('mail.correct')}
      </Button>
    </div>
  );
}
