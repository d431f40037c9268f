import { Accessibility, ChevronDown } from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { Icon } from '@/components/ui/Icon';
import { SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch, useAppSelector, useRestored } from '@/store';
import { aidSwitched, type ReadingAid } from '@/store/reading-aids';
import styles from './ReadingAids.module.css';
import { stopSpeaking, useHasVoice } from './speech';

/** The aids restyle the whole page, header included, for as long as this is on it. */
function usePageLook(): void {
  const { largeText, highContrast, readAloud } = useAppSelector(({ readingAids }) => readingAids);
  useEffect(() => {
    const page = document.documentElement;
    page.toggleAttribute('data-large-text', largeText);
    page.toggleAttribute('data-high-contrast', highContrast);
    return () => ['data-large-text', 'data-high-contrast'].forEach((name) => page.removeAttribute(name));
  }, [largeText, highContrast]);
  useEffect(() => (readAloud ? stopSpeaking : undefined), [readAloud]);
}

export function ReadingAids({ offered, open }: { offered: ReadingAid[]; open: boolean }): ReactNode {
  const { t } = useTranslation('scales');
  const dispatch = useAppDispatch();
  const aids = useAppSelector(({ readingAids }) => readingAids);
  const restored = useRestored();
  const hasVoice = useHasVoice(useLocale());
  usePageLook();

  return (
    <details open={open} className={`${styles.aids} screen-only`}>
      <summary>
        <Icon of={Accessibility} size={20} />
        {t('aids.title')}
        <Icon of={ChevronDown} size={18} />
      </summary>
      <div className={styles.switches}>
        {offered
          .filter((aid) => aid !== 'readAloud' || hasVoice)
          .map((aid) => (
            <label key={aid}>
              <input
                autoComplete="off"
                type="checkbox"
                role="switch"
                disabled={!restored}
                checked={aids[aid]}
                onChange={({ target }) => dispatch(aidSwitched({ aid, on: target.checked }))}
              />
              {t(`aids.${aid}`)}
            </label>
          ))}
        {!hasVoice && <SmallPrint className={styles.noVoice}>{t('aids.noVoice')}</SmallPrint>}
      </div>
    </details>
  );
}
