import { Heart } from 'lucide';
import type { ReactNode } from 'react';
import type { FavoriteCount } from '@shared/favorites';
import { Row, Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { FavoriteTabs } from './FavoriteTabs';

export function FavoritesPanel({ favoriteCounts }: { favoriteCounts: FavoriteCount[] }): ReactNode {
  const { t } = useTranslation();
  const isEmpty = favoriteCounts.length === 0;
  return (
    <Section
      panel
      title={t('account.favorites')}
      icon={Heart}
      intro={isEmpty ? t('favorite.how') : undefined}
    >
      {!isEmpty && (
        <Row>
          <FavoriteTabs counts={favoriteCounts} />
        </Row>
      )}
    </Section>
  );
}
