import { Volume2 } from 'lucide';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Locale } from '@shared/locales';
import { Button } from '@/components/ui/Button';
import { useTranslation } from '@/components/ui/texts';
import { useAppSelector } from '@/store';
import { speak, useHasVoice } from './speech';

interface ListenButtonProps {
  partsToRead: () => string[];
  lang: Locale;
  label?: string;
  /** Also reads as soon as it appears. */
  atOnce?: boolean;
}

/** Shown while read-aloud is on and the browser has a voice for the language. */
export function ListenButton({ partsToRead, lang, label, atOnce }: ListenButtonProps): ReactNode {
  const { t } = useTranslation('scales');
  const hasVoice = useHasVoice(lang);
  const enabled = useAppSelector(({ readingAids }) => readingAids.readAloud) && hasVoice;
  const read = (): void => speak(partsToRead(), lang);
  const readOnAppearing = useEffectEvent(read);

  useEffect(() => {
    if (enabled && atOnce) readOnAppearing();
  }, [enabled, atOnce]);

  return (
    enabled && (
      <Button
        variant="outline"
        size="small"
        icon={Volume2}
        aria-label={label}
        className="screen-only"
        onClick={read}
      >
        {t('aids.listen')}
      </Button>
    )
  );
}
