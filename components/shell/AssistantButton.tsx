import { Sparkles } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { useViewer } from '@/components/ui/frame';
import styles from './Shell.module.css';

export function AssistantButton(): ReactNode {
  const { t } = useTranslation();
  return (
    useViewer() && (
      <Link
        href={paths.assistant}
        aria-label={t('askAssistant')}
        className={`${styles.assistant} screen-only`}
        data-assistant
      >
        <Icon of={Sparkles} size={22} />
        <span>{t('askAssistant')}</span>
      </Link>
    )
  );
}
