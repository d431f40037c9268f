import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import styles from './BuilderFrame.module.css';

const SANDBOX = 'allow-scripts allow-same-origin allow-forms allow-downloads allow-modals allow-popups';

/** Where a browser supports it, what the builder stores ends with the page. React's types may lack it. */
const FORGETFUL: object = { credentialless: 'true' };

/** A page's content policy comes with its document, so one reached from another page of the portal loads itself again. */
export function useOwnPolicy(): boolean {
  const [isOwn, setIsOwn] = useState(false);
  useEffect(() => {
    const loaded = new URL(performance.getEntriesByType('navigation')[0]?.name ?? location.href);
    if (loaded.pathname === location.pathname) setIsOwn(true);
    else location.reload();
  }, []);
  return isOwn;
}

/** The builder's token is in its address, and cannot be revoked. A frame's address stays out of the browser's history. */
export function BuilderFrame({ url }: { url: string }): ReactNode {
  const { t } = useTranslation('resume');
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => frame.current?.focus(), []);
  return (
    <>
      <iframe
        {...FORGETFUL}
        ref={frame}
        src={url}
        sandbox={SANDBOX}
        title={t('builder.frame')}
        className={styles.frame}
      />
      <SmallPrint>{t('builder.notShown')}</SmallPrint>
      <Row>
        <Button variant="outline" size="small" onClick={() => location.assign(url)}>
          {t('builder.ownDevice')}
        </Button>
      </Row>
    </>
  );
}
