import type { ReactNode } from 'react';
import type { Locale } from '@shared/locales';
import { Badge } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';

export function Keywords({ entry }: { entry: { keywords: string[]; lang: Locale } }): ReactNode {
  const { t } = useTranslation();
  if (entry.keywords.length === 0) return null;
  return (
    <Row>
      <span>{t('entry.keywords')}:</span>
      {entry.keywords.map((keyword) => (
        <Badge key={keyword} tone="plain" {...inLanguage(entry.lang)}>
          {keyword}
        </Badge>
      ))}
    </Row>
  );
}
