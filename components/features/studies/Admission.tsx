import { ClipboardCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { Programme } from '@shared/studies';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { BulletList } from '@/components/ui/Text';
import styles from './Studies.module.css';
import { WhoMayApply } from './WhoMayApply';
import { useStudyWording } from './wording';

export function Admission({ programme }: { programme: Programme }): ReactNode {
  const { t } = useTranslation('studies');
  const locale = useLocale();
  const format = useFormat();
  const wording = useStudyWording();
  const { minimumAverage, rules, requirements, lastCutOff, cutOffSource } = programme;
  const { tieBreakSubjects, incomplete, ...others } = wording.conditions(programme);
  const conditions = [
    ...(minimumAverage ? [wording.average(minimumAverage)] : []),
    ...rules.map(wording.rule),
    ...Object.values(others).filter(Boolean),
  ];

  return (
    <Section panel title={t('field.requirements')} icon={ClipboardCheck}>
      {conditions.length + requirements.length === 0 && <p>{t('rule.none')}</p>}
      {conditions.length > 0 && <BulletList items={[...new Set(conditions)]} lang={locale} />}
      {conditions.length > 0 && requirements.length > 0 && <h3>{t('field.otherRequirements')}</h3>}
      {requirements.length > 0 && <BulletList items={requirements} lang={programme.lang} />}
      {incomplete && <Notice>{incomplete}</Notice>}
      {tieBreakSubjects && <p>{tieBreakSubjects}</p>}
      {programme.track && <WhoMayApply />}
      {lastCutOff !== null && (
        <div className={styles.cutOff}>
          <strong>{format.number(lastCutOff)}</strong>
          <div>
            <p>{t('cutOff.label')}</p>
            <SmallPrint>
              {t('cutOff.means')}{' '}
              {cutOffSource && <span>{t('cutOff.source', { source: cutOffSource })}</span>}
            </SmallPrint>
          </div>
        </div>
      )}
    </Section>
  );
}
