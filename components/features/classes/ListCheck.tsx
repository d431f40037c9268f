import { type ReactNode, useEffect, useRef, useState } from 'react';
import { CLASS_LIMITS, type ListRow, type Pupil } from '@shared/classes';
import { areNew, nameKey } from '@shared/pupil-names';
import { Button } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useWrite } from '@/components/ui/requests/useWrite';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { addNames } from '@/services/classes';
import styles from './Classes.module.css';

interface ListCheckProps {
  classId: string;
  rows: ListRow[];
  present: Pupil[];
  /** With how many were added, unless she went back. */
  onDone: (added?: number) => void;
}

/** What a list would add, before anything is made. */
export function ListCheck({ classId, rows, present, onDone }: ListCheckProps): ReactNode {
  const { t } = useTranslation('classes');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const groups = [...new Set(rows.filter(({ problem }) => !problem).map(({ group }) => group))].filter(
    Boolean,
  );
  const [group, setGroup] = useState('');
  const [dropped, setDropped] = useState<ListRow[]>([]);

  const shown = rows.filter((row) => !group || row.group === group);
  const kept = shown.filter((row) => !row.problem && !dropped.includes(row));
  const names = kept.map(({ name }) => name);
  const isNew = areNew(
    names,
    present.map(({ name }) => name),
  );
  const fresh = new Set(kept.filter((_, index) => isNew[index]));
  const keys = names.map(nameKey);
  const isTooMany = present.length + fresh.size > CLASS_LIMITS.pupils;
  const add = useWrite(async (cms) => onDone((await addNames(cms, classId, names)).added));

  function verdictOf(row: ListRow): string {
    if (row.problem) return row.problem;
    if (!fresh.has(row)) return dropped.includes(row) ? 'dropped' : 'present';
    const key = nameKey(row.name);
    return keys.indexOf(key) === keys.lastIndexOf(key) ? 'new' : 'namesake';
  }

  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {t('check.title')}
      </h3>
      {groups.length > 1 && (
        <label>
          <p>{t('check.group')}</p>
          <Select autoComplete="off" value={group} onChange={({ target }) => setGroup(target.value)}>
            <option value="">{t('check.everyGroup')}</option>
            {groups.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </Select>
        </label>
      )}
      <p role="status">
        {t('check.summary', {
          fresh: fresh.size,
          present: kept.length - fresh.size,
          skipped: shown.length - kept.length,
        })}
      </p>
      {isTooMany && <Notice tone="error">{t('errors:class-full')}</Notice>}
      <Row>
        <Button
          variant="accent"
          busy={add.busy}
          disabled={fresh.size === 0 || isTooMany}
          onClick={() => add.run()}
        >
          {t('check.add')}
        </Button>
        <Button variant="quiet" onClick={() => onDone()}>
          {t('common:actions.goBack')}
        </Button>
      </Row>
      <ul className={styles.rows}>
        {(isTooMany ? shown.slice(0, CLASS_LIMITS.pupils) : shown).map((row, index) => (
          <li key={index}>
            <label className={styles.tick}>
              <input
                type="checkbox"
                autoComplete="off"
                disabled={row.problem !== null}
                checked={kept.includes(row)}
                onChange={({ target }) =>
                  setDropped(target.checked ? dropped.filter((one) => one !== row) : [...dropped, row])
                }
              />
              <bdi>{row.name}</bdi>
            </label>
            <Badge tone={fresh.has(row) ? 'success' : 'plain'}>
              {t(`check.${verdictOf(row)}`, { row: row.row })}
            </Badge>
          </li>
        ))}
      </ul>
    </>
  );
}
