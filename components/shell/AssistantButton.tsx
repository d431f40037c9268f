import { Sparkles } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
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
        prefetch={false}
      >
        <Sparkles size={22} />
        <span>{t('askAssistant')}</span>
      </Link>
    )
  );
}
