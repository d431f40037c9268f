import { Copy, MessageCircle, Share2 } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import { localisedPath } from '@shared/locales';
import type { NewParentLink } from '@shared/parent-pages';
import { Button, ButtonAnchor } from '@/components/ui/Button';
import { useFrame } from '@/components/ui/frame';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { showToast } from '@/components/ui/requests/notices';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import styles from './Family.module.css';

/** Shown only after a press, so never on the server. */
export function SendWays({ link }: { link: NewParentLink }): ReactNode {
  const { t } = useTranslation('parent-link');
  const format = useFormat();
  const notice = useRef<HTMLDivElement>(null);
  const address = useFrame().origin + localisedPath(paths.parentPage(link.token), useLocale());
  const text = `${t('message')}\n${address}`;
  // The button that had the focus has gone.
  useEffect(() => notice.current?.focus(), []);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      showToast({ text: t('common:actions.linkCopied') });
    } catch {
      showToast({ text: t('copyByHand') });
    }
  };
  const share = (): Promise<unknown> =>
    navigator.share({ text }).catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));

  return (
    <>
      <Notice ref={notice} tabIndex={-1} tone="success">
        {t('ready', { day: format.day(link.expiresAt) })}
      </Notice>
      <Row>
        <ButtonAnchor
          href={`https://wa.me/?text=${encodeURIComponent(text)}`}
          target="_blank"
          rel="noreferrer"
          variant="accent"
          icon={MessageCircle}
        >
          {t('whatsApp')}
        </ButtonAnchor>
        <Button variant="outline" icon={Copy} onClick={copy}>
          {t('common:actions.copyLink')}
        </Button>
        {'share' in navigator && (
          <Button variant="outline" icon={Share2} onClick={share}>
            {t('share')}
          </Button>
        )}
      </Row>
      <p dir="ltr" translate="no" className={styles.address}>
        {address}
      </p>
      <SmallPrint>{t('once')}</SmallPrint>
    </>
  );
}
