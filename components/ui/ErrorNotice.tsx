import type { ReactNode } from 'react';
import { PortalError } from '@shared/errors';
import { Notice } from './Notice';
import { useTranslation } from './texts';

/** Announces whatever a failed call threw, in the reader's language. */
export function ErrorNotice({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('errors');
  if (!error) return null;
  const { code, status, requestId } = error instanceof PortalError ? error : new PortalError('unexpected');
  return (
    <Notice tone="error">
      <p>{t(code)}</p>
      {status >= 500 && requestId && (
        <p>
          {t('page.reference')} <bdi>{requestId}</bdi>
        </p>
      )}
    </Notice>
  );
}
