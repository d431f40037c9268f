import { Check, Link2, Printer } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { Row } from './Layout';
import { useTranslation } from './texts';

export function PrintButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      variant="outline"
      size="small"
      icon={Printer}
      className="screen-only"
      onClick={() => window.print()}
    >
      {t('actions.print')}
    </Button>
  );
}

function CopyLinkButton(): ReactNode {
  const { t } = useTranslation();
  const [state, setState] = useState<'copyLink' | 'linkCopied' | 'copyFailed'>('copyLink');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(window.location.href);
      setState('linkCopied');
    } catch {
      setState('copyFailed');
    }
  }

  return (
    <Button
      variant="outline"
      size="small"
      icon={state === 'linkCopied' ? Check : Link2}
      onClick={copy}
      onBlur={() => setState('copyLink')}
    >
      <span aria-live="polite">{t(`actions.${state}`)}</span>
    </Button>
  );
}

export const ShareActions = (): ReactNode => (
  <Row className="screen-only">
    <CopyLinkButton />
    <PrintButton />
  </Row>
);
