import { ChevronDown } from 'lucide';
import { memo, type ReactNode } from 'react';
import { type SchoolSubject, SUBJECT_GROUPS } from '@shared/studies';
import { Icon } from '@/components/ui/Icon';
import { inLanguage } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { useAppDispatch, useAppSelector, useRestored } from '@/store';
import { subjectsChosen } from '@/store/subjects';
import styles from './Inputs.module.css';
import { isTaken } from './useStudent';

/** The core subjects are ticked already, and the electives are many, so both start folded. */
const FOLDED = ['core', 'elective'];

export const SubjectPicker = memo(function SubjectPicker({
  subjects,
}: {
  subjects: SchoolSubject[];
}): ReactNode {
  const taken = useAppSelector((state) => state.subjects.taken);
  const { t } = useTranslation('plan');
  const format = useFormat();
  const dispatch = useAppDispatch();
  // A choice made before the store is back would be overwritten by it.
  const restored = useRestored();

  return SUBJECT_GROUPS.map((group) => {
    const members = subjects.filter((subject) => subject.group === group);
    const isOneOf = group === 'mathematics';
    const others = isOneOf ? Object.fromEntries(members.map(({ slug }) => [slug, false])) : {};
    if (members.length === 0) return null;
    const isFolded = FOLDED.includes(group);
    const choices = (
      <fieldset key={group} className={styles.group} disabled={!restored}>
        <legend className={isFolded ? 'visually-hidden' : undefined}>{t(`group.${group}`)}</legend>
        <div className={styles.subjects}>
          {members.map(({ slug, title, lang }) => (
            <label key={slug} {...inLanguage(lang)}>
              <input
                autoComplete="off"
                type={isOneOf ? 'radio' : 'checkbox'}
                name={group}
                checked={isTaken({ slug, group }, taken)}
                onChange={({ target }) => dispatch(subjectsChosen({ ...others, [slug]: target.checked }))}
              />
              {title}
            </label>
          ))}
        </div>
      </fieldset>
    );
    if (!isFolded) return choices;
    const chosen = members.filter((subject) => isTaken(subject, taken)).map(({ title }) => title);
    return (
      <details key={group} className={styles.disclosure}>
        <summary>
          <span>
            <span>{t(`group.${group}`)}</span> <small>{format.list(chosen)}</small>
          </span>
          <Icon of={ChevronDown} size={18} />
        </summary>
        {choices}
      </details>
    );
  });
});
