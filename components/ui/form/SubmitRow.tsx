import { useFormikContext } from 'formik';
import { type ComponentProps, type ReactNode, useContext, useEffect, useRef } from 'react';
import { PortalError } from '@shared/errors';
import { useTranslation } from '@/components/ui/texts';
import { Button } from '../Button';
import { ErrorNotice } from '../ErrorNotice';
import { Notice } from '../Notice';
import { useHydrated } from '../useHydrated';
import { OutcomeContext } from './Form';
import styles from './Form.module.css';

interface SubmitRowProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'icon'> {
  label: string;
  /** Announced after a submission that worked, until the next edit. */
  savedMessage?: string;
  /** Replaces the usual words for a failed check. */
  problemsMessage?: string;
  wide?: boolean;
  /** Other buttons. */
  children?: ReactNode;
}

/** A form's button, and above it what became of the last press. */
export function SubmitRow({
  label,
  savedMessage,
  problemsMessage,
  wide,
  children,
  ...look
}: SubmitRowProps): ReactNode {
  const { t } = useTranslation('errors');
  const { isSubmitting, isValid, submitCount, values, dirty } = useFormikContext();
  const outcome = useContext(OutcomeContext);
  const hydrated = useHydrated();

  const failure = outcome && 'failure' in outcome ? outcome.failure : undefined;
  const isAboutFields = failure instanceof PortalError && failure.details.fields !== undefined;
  const isSaved = outcome && 'saved' in outcome && (outcome.saved === values || !dirty);

  // What a press adds above the button can push it, and the news beside it, off a phone's screen.
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome && actions.current?.contains(document.activeElement))
      actions.current.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  return (
    <>
      {submitCount > 0 && !isSubmitting && !isValid && (
        <Notice tone="error">{problemsMessage ?? t('invalid-input')}</Notice>
      )}
      {!isAboutFields && <ErrorNotice error={failure} />}
      {outcome && 'waiting' in outcome && <Notice role="status">{t('common:requests.waiting')}</Notice>}
      {isSaved && savedMessage && <Notice tone="success">{savedMessage}</Notice>}
      <div ref={actions} className={wide ? styles.wideActions : styles.actions}>
        <Button type="submit" busy={isSubmitting} disabled={!hydrated} {...look}>
          {label}
        </Button>
        {children}
      </div>
    </>
  );
}
