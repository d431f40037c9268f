import { ListCheck, ListPlus } from 'lucide';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Results.module.css';

interface ListedButtonProps {
  title: string;
  listed: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function ListedButton({ title, listed, ...button }: ListedButtonProps): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <>
      <Button
        variant={listed ? 'primary' : 'outline'}
        size="small"
        icon={listed ? ListCheck : ListPlus}
        aria-pressed={listed}
        className={`${styles.shortlist} screen-only`}
        {...button}
      >
        <span>{t(listed ? 'shortlist.listed' : 'shortlist.add')}</span>{' '}
        <span className="visually-hidden">{title}</span>
      </Button>
      {listed && (
        <ButtonLink href={paths.savedPlan} variant="quiet" size="small" className="screen-only">
          {t('shortlist.open')}
        </ButtonLink>
      )}
    </>
  );
}
