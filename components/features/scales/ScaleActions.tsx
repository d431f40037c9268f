import { Eraser, Sparkles } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import type { Scale } from '@shared/scales';
import { Button } from '@/components/ui/Button';
import { Row, Stack } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch } from '@/store';
import { answersCleared } from '@/store/scales';
import { JumpList } from './ScaleProgress';
import type { ScaleForm } from './useScaleForm';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { ssr: false, loading: Unseen });

const revealOnMount = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'nearest' });

interface ScaleActionsProps {
  scale: Scale;
  form: ScaleForm;
  onJump: (name: string) => void;
}

/** Calculate and start again. What is missing is listed right after the button, one Tab away. */
export function ScaleActions({ scale, form, onJump }: ScaleActionsProps): ReactNode {
  const { t } = useTranslation('scales');
  const dispatch = useAppDispatch();
  const [confirming, setConfirming] = useState(false);
  const missingField = (['gender', 'grade'] as const).find((field) => !form[field]);

  function clear(): void {
    dispatch(answersCleared(scale.slug));
    setConfirming(false);
    window.scrollTo({ top: 0 });
  }

  return (
    <Stack>
      <Button type="submit" variant="accent" size="large" icon={Sparkles} busy={form.busy} name="calculate">
        {t('calculate')}
      </Button>
      {form.refusals > 0 && (missingField ?? form.unanswered.length > 0) && (
        // A new key on each press makes screen readers announce it again.
        <Notice key={form.refusals} tone="error" ref={revealOnMount}>
          {missingField && (
            <>
              <p>{t('fillFields')}</p>
              <Button variant="outline" size="small" onClick={() => onJump(missingField)}>
                {t(`${missingField}.jump`)}
              </Button>
            </>
          )}
          {form.unanswered.length > 0 && (
            <>
              <p>
                {`${t('errors:answers-incomplete')} ${t('unanswered', { count: form.unanswered.length })}`}
              </p>
              <JumpList items={scale.items} unanswered={form.unanswered} onJump={onJump} />
            </>
          )}
        </Notice>
      )}
      {form.unanswered.length < scale.items.length && (
        <Row>
          <Button variant="quiet" size="small" icon={Eraser} onClick={() => setConfirming(true)}>
            {t('clear.button')}
          </Button>
        </Row>
      )}
      {confirming && (
        <ConfirmDialog
          title={t('clear.title')}
          confirmLabel={t('clear.confirm')}
          onConfirm={clear}
          onClose={() => setConfirming(false)}
        >
          <p>{t('clear.text')}</p>
        </ConfirmDialog>
      )}
    </Stack>
  );
}
