import type { ReactNode } from 'react';
import { PortalError } from '@shared/errors';
import { Notice } from './Notice';
import { errorText } from './error-text';
import { useTranslation } from './texts';

/** Announces whatever a failed call threw, in the reader's language. */
export function ErrorNotice({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('errors');
  if (!error) return null;
  const { status, requestId } = error instanceof PortalError ? error : new PortalError('unexpected');
  return (
    <Notice tone="error">
      <p>{errorText(t, error)}</p>
      {status >= 500 && requestId && (
        <p>
          {t('page.reference')} <bdi>{requestId}</bdi>
        </p>
      )}
    </Notice>
  );
}
