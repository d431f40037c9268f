import { type ReactNode, useState } from 'react';
import { NEED_TYPES, type PupilInNeed } from '@shared/class-work';
import { Button } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from '../work/Work.module.css';
import { useReasons } from './reasons';

const AT_A_TIME = 50;

const { compare } = new Intl.Collator('ar', { numeric: true });

/** They come by urgency, which each other order keeps among equals. */
const SORTS: Record<string, (a: PupilInNeed, b: PupilInNeed) => number> = {
  urgency: () => 0,
  name: (a, b) => compare(a.name, b.name),
  reasons: (a, b) => b.reasons.length - a.reasons.length,
  class: (a, b) => compare(a.schoolClass.name, b.schoolClass.name),
};

export function NeedsList({ pupils, withClass }: { pupils: PupilInNeed[]; withClass: boolean }): ReactNode {
  const { t } = useTranslation('class-work');
  const drawReasons = useReasons();
  const [sort, setSort] = useState('urgency');
  const [reason, setReason] = useState('');
  const [most, setMost] = useState(AT_A_TIME);
  const having = (wanted: string): PupilInNeed[] =>
    pupils.filter(({ reasons }) => !wanted || reasons.some(({ type }) => type === wanted));
  const listed = having(reason).sort(SORTS[sort]);
  const inNeed = pupils.filter(({ reasons }) => reasons.length > 0).length;

  return (
    <Section panel title={t('needs.title')} intro={t('needs.summary', { n: inNeed, total: pupils.length })}>
      <Row>
        <label className={styles.control}>
          <span>{t('needs.sortBy')}</span>
          <Select
            name="sort"
            autoComplete="off"
            value={sort}
            onChange={({ target }) => setSort(target.value)}
          >
            {Object.keys(SORTS)
              .filter((name) => withClass || name !== 'class')
              .map((name) => (
                <option key={name} value={name}>
                  {t(`needs.sort.${name}`)}
                </option>
              ))}
          </Select>
        </label>
        <label className={styles.control}>
          <span>{t('needs.show')}</span>
          <Select
            name="reason"
            autoComplete="off"
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          >
            <option value="">{t('needs.everyone')}</option>
            {NEED_TYPES.filter((type) => type === reason || having(type).length > 0).map((type) => (
              <option key={type} value={type}>{`${t(`reasonName.${type}`)} (${having(type).length})`}</option>
            ))}
          </Select>
        </label>
      </Row>
      <ol className={styles.items}>
        {listed.slice(0, most).map(({ documentId, name, schoolClass, reasons }) => (
          <li key={documentId}>
            <Link href={paths.classPupil(schoolClass.documentId, documentId)}>
              <bdi>{name}</bdi>
            </Link>
            {withClass && (
              <SmallPrint>
                <bdi>{schoolClass.name}</bdi>
              </SmallPrint>
            )}
            {drawReasons(reasons)}
          </li>
        ))}
      </ol>
      {listed.length > most && (
        <Row>
          <Button variant="outline" onClick={() => setMost(Infinity)}>
            {t('needs.more', { n: listed.length })}
          </Button>
        </Row>
      )}
      <SmallPrint>{t('needs.keptBack')}</SmallPrint>
    </Section>
  );
}
