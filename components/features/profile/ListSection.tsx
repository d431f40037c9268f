import { type IconNode, Pencil, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { fileUrl } from '@shared/personal-files';
import type { ListName, ProfileEntry } from '@shared/profile';
import { Button } from '@/components/ui/Button';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { without } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { deleteEntry } from '@/services/profile';
import { printDate } from './dates';
import { DeleteButton } from './DeleteButton';
import { type FieldSpec, isFilled, LIST_FIELDS, valueIn } from './fields';
import { FieldView } from './FieldView';
import { EntryForm } from './lazy-forms';
import styles from './Profile.module.css';
import { useProfile } from './state';
import { useEditor } from './useEditor';

const NEW = 'new';
const SHOWN_APART = ['startDate', 'endDate', 'logo'];

function Period({ startDate, endDate }: { startDate: string; endDate: string }): ReactNode {
  const { t } = useTranslation('profile');
  const locale = useLocale();
  const end = endDate ? printDate(endDate, locale) : t('present');
  return (
    (startDate || endDate) && (
      <SmallPrint>{startDate ? `${printDate(startDate, locale)} – ${end}` : end}</SmallPrint>
    )
  );
}

interface EntryProps {
  list: ListName;
  entry: ProfileEntry;
  /** Absent while another entry's form is open, whose typing would be lost. */
  onEdit?: () => void;
}

function Entry({ list, entry, onEdit }: EntryProps): ReactNode {
  const { t } = useTranslation('profile');
  const profile = useProfile();
  const [heading, ...fields]: FieldSpec[] = LIST_FIELDS[list];
  const name = String(valueIn(entry, heading?.name ?? ''));
  const details = fields.filter(
    (field) => !SHOWN_APART.includes(field.name) && isFilled(valueIn(entry, field.name)),
  );

  return (
    <div className={styles.entry}>
      {'logo' in entry && entry.logo && <img className={styles.logo} src={fileUrl(entry.logo)} alt="" />}
      <div className={styles.entryText}>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        {'startDate' in entry && <Period {...entry} />}
        {details.map((field) => (
          <div key={field.name}>
            <FieldView field={field} value={valueIn(entry, field.name)} />
          </div>
        ))}
      </div>
      {onEdit && (
        <div className={styles.entryActions}>
          <Button
            variant="quiet"
            size="small"
            icon={Pencil}
            aria-label={t('editItem', { name })}
            onClick={onEdit}
          />
          <DeleteButton
            name={name}
            sectionId={list}
            isFinal={'logo' in entry && Boolean(entry.logo || entry.certificate)}
            send={(cms) => deleteEntry(cms, list, entry.documentId)}
            on={profile}
            expect={(before) => ({
              ...before,
              [list]: without<ProfileEntry>(before[list], entry.documentId),
            })}
          />
        </div>
      )}
    </div>
  );
}

/** A list whose entries are added, changed and deleted one at a time. */
export function ListSection({ name, icon }: { name: ListName; icon: IconNode }): ReactNode {
  const { t } = useTranslation('profile');
  const stored: ProfileEntry[] = useProfile().data[name];
  const { target, saved, open, close } = useEditor<ProfileEntry | typeof NEW>(name);
  const edited = target === NEW ? undefined : target;
  // Its form stays open if it is deleted somewhere else.
  const isGone = edited && !stored.some(({ documentId }) => documentId === edited.documentId);
  const entries = isGone ? [...stored, edited] : stored;
  const title = t(`${name}.title`);

  const opener = (
    <Button
      variant="quiet"
      size="small"
      icon={Plus}
      aria-label={t('addItem', { name: title })}
      data-opener
      onClick={() => open(NEW)}
    >
      {t('add')}
    </Button>
  );

  return (
    <Section panel id={name} title={title} icon={icon} action={!target && opener} className={styles.section}>
      {saved && <Notice tone="success">{t('saved')}</Notice>}
      {entries.length === 0 && <p className={styles.quiet}>{t(`${name}.intro`)}</p>}
      {target === NEW && <EntryForm list={name} onClose={close} />}
      {entries.length > 0 && (
        <ul className={styles.entries}>
          {entries.map((entry) => (
            <li key={entry.documentId}>
              {edited?.documentId === entry.documentId ? (
                <EntryForm list={name} entry={entry} isGone={isGone} onClose={close} />
              ) : (
                <Entry list={name} entry={entry} onEdit={target ? undefined : () => open(entry)} />
              )}
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
