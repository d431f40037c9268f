import clsx from 'clsx';
import { type IconNode, Pencil, Plus } from 'lucide';
import type { ReactNode } from 'react';
import type { SectionName } from '@shared/profile';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { type FieldSpec, isFilled, SECTION_FIELDS, valueIn } from './fields';
import { FieldView } from './FieldView';
import { SectionForm } from './lazy-forms';
import styles from './Profile.module.css';
import { useProfile } from './state';
import { useEditor } from './useEditor';

/** A section with any of these shows one value a row. */
const WIDE: FieldSpec['kind'][] = ['long', 'words', 'link'];

/** A group of fields, shown as saved until it is opened. It saves by itself, apart from the other sections. */
export function FieldsSection({ name, icon }: { name: SectionName; icon: IconNode }): ReactNode {
  const { t } = useTranslation('profile');
  const profile = useProfile().data;
  const editor = useEditor<true>(name);
  const title = t(`${name}.title`);
  const fields: FieldSpec[] = SECTION_FIELDS[name];
  const filled = fields.filter((field) => isFilled(valueIn(profile, field.name)));
  const isWide = fields.some(({ kind }) => WIDE.includes(kind));
  const verb = filled.length > 0 ? 'edit' : 'add';

  const opener = (
    <Button
      variant="quiet"
      size="small"
      icon={verb === 'edit' ? Pencil : Plus}
      aria-label={t(`${verb}Item`, { name: title })}
      data-opener
      onClick={() => editor.open(true)}
    >
      {t(verb)}
    </Button>
  );

  return (
    <Section
      panel
      id={name}
      title={title}
      icon={icon}
      action={!editor.target && opener}
      className={styles.section}
    >
      {editor.saved && <Notice tone="success">{t('saved')}</Notice>}
      {(editor.target || filled.length === 0) && <p className={styles.quiet}>{t(`${name}.intro`)}</p>}
      {editor.target && <SectionForm name={name} onClose={editor.close} />}
      {!editor.target && filled.length > 0 && (
        <dl className={styles.values}>
          {filled.map((field) => (
            <div key={field.name} className={clsx(isWide && styles.wide)}>
              <dt>{t(`${name}.${field.name}`)}</dt>
              <dd>
                <FieldView field={field} value={valueIn(profile, field.name)} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Section>
  );
}
