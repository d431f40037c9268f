import { ArrowDown, ArrowUp, Star, Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import type { ListedProgramme } from '@shared/admission-list';
import { CompareLink } from '@/components/features/studies/CompareLink';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { Conditions } from '../Conditions';
import { Score } from '../Score';
import type { Line } from './choices';
import { Reasons } from './LineParts';
import styles from './List.module.css';

function Facts({ programme, average }: { programme: ListedProgramme; average: number | null }): ReactNode {
  const { t } = useTranslation(['list', 'plan', 'studies']);
  const { assessment, where, track, qualification, slug } = programme;
  const facts = [
    where || t('placeUnknown'),
    track && t(`studies:option.track.${track}`),
    qualification?.title ?? t('reason.level-unknown'),
  ];
  return (
    <>
      <SmallPrint>{facts.filter(Boolean).join(' · ')}</SmallPrint>
      {assessment?.toCheck.map((doubt) => (
        <p key={doubt}>{t(`plan:doubt.${doubt}`)}</p>
      ))}
      <Conditions programme={programme} assessment={assessment} average={average} />
      <Score programme={programme} score={assessment?.score} />
      <Row>
        <Link href={paths.study(slug)}>{t('line.page')}</Link>
        <CompareLink programme={programme} label={t('studies:compare.one')} />
      </Row>
    </>
  );
}

interface DetailsProps extends Line {
  title: string;
  index: number;
  count: number;
  average: number | null;
  onMove: (to: number) => void;
  onStar: () => void;
  onRemove: () => void;
}

/** Under an opened line: every way to change it without dragging, and then why it is there and what it asks. */
export function ChoiceDetails(props: DetailsProps): ReactNode {
  const { choice, programme, title, index, count, average, onMove, onStar, onRemove } = props;
  const { t } = useTranslation('list');
  return (
    <div className={styles.details}>
      <Row className={`${styles.controls} screen-only`}>
        <Button
          variant="outline"
          size="small"
          icon={ArrowUp}
          aria-label={t('line.up', { title })}
          aria-disabled={index === 0}
          onClick={() => onMove(index - 1)}
        />
        <Button
          variant="outline"
          size="small"
          icon={ArrowDown}
          aria-label={t('line.down', { title })}
          aria-disabled={index === count - 1}
          onClick={() => onMove(index + 1)}
        />
        <Select
          aria-label={t('line.place', { title })}
          value={index}
          onChange={({ target }) => onMove(Number(target.value))}
        >
          {Array.from({ length: count }, (_, place) => (
            <option key={place} value={place}>
              {t('line.rank', { rank: place + 1 })}
            </option>
          ))}
        </Select>
        <Button
          variant="quiet"
          size="small"
          icon={Trash2}
          aria-label={t('line.remove', { title })}
          onClick={onRemove}
        />
        {programme && (
          <Button
            variant={choice.starred ? 'primary' : 'outline'}
            size="small"
            icon={Star}
            aria-pressed={choice.starred}
            onClick={onStar}
          >
            {t('line.star')}
          </Button>
        )}
      </Row>
      {(programme === null || programme?.retired) && <p>{t('line.gone')}</p>}
      {programme && choice.drafted && (
        <div>
          <SmallPrint>{t('line.why')}</SmallPrint>
          <Reasons reasons={choice.drafted.reasons.filter((reason) => reason !== 'check')} t={t} />
        </div>
      )}
      {programme && <Facts programme={programme} average={average} />}
    </div>
  );
}
