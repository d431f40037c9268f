import { Printer } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { useFrame } from '@/components/ui/frame';
import { Panel, Row, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Auth.module.css';

export interface WayBack {
  signInName?: string;
  recoveryCode?: string;
}

/** Shown once, to be photographed or copied. */
export function RecoveryCard({
  signInName,
  recoveryCode = '',
  onKept,
}: WayBack & { onKept: () => void }): ReactNode {
  const { t } = useTranslation('auth');
  const { origin } = useFrame();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <Panel>
      <h2 ref={heading} tabIndex={-1}>
        {t('recovery.keep')}
      </h2>
      <p>{t('recovery.why')}</p>
      <div className={styles.wayBack}>
        <p>{t('signInName')}</p>
        <p translate="no" className={styles.signInName}>
          <bdi>{signInName}</bdi>
        </p>
        <p>{t('recovery.code')}</p>
        <Code code={recoveryCode} />
        <SmallPrint dir="ltr">{origin.replace(/^https?:\/\//, '') + paths.recover}</SmallPrint>
      </div>
      <p>{t('recovery.secret')}</p>
      <Row className="screen-only">
        <Button variant="accent" onClick={onKept}>
          {t('recovery.kept')}
        </Button>
        <Button variant="quiet" icon={Printer} onClick={() => window.print()}>
          {t('common:actions.print')}
        </Button>
      </Row>
    </Panel>
  );
}
