import { memo, type ReactNode } from 'react';
import { CENTRE_URL } from '@shared/admission-guide';
import { SourceNote } from '@/components/ui/SourceNote';
import { useTranslation } from '@/components/ui/texts';

const GUIDE = { url: CENTRE_URL, date: '2026/27', page: 10 };

/** What the centre asks of every applicant, whatever the programme. */
export const WhoMayApply = memo(function WhoMayApply(): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <div>
      <p>
        <strong>{t('whoMayApply.title')}</strong> <span>{t('whoMayApply.text')}</span>
      </p>
      <SourceNote sources={[{ ...GUIDE, name: t('whoMayApply.source') }]}>
        {t('whoMayApply.caveat')}
      </SourceNote>
    </div>
  );
});
