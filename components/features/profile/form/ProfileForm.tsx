import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import type { FilePurpose } from '@shared/personal-files';
import type { Profile } from '@shared/profile';
import type { AnyObjectSchema } from '@shared/validation';
import { Button } from '@/components/ui/Button';
import { DateField, Form, SelectField, SubmitRow, TextField } from '@/components/ui/form';
import type { FieldProps } from '@/components/ui/form/Field';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { type FieldSpec, type FieldValue, isFilled, valueIn } from '../fields';
import { FieldView } from '../FieldView';
import { useProfile } from '../state';
import { FileField } from './FileField';
import styles from './ProfileForm.module.css';
import { WordsField } from './WordsField';

function Control({ field, ...frame }: { field: FieldSpec } & FieldProps): ReactNode {
  const { t } = useTranslation('profile');
  switch (field.kind) {
    case 'date':
      return field.precision === 'year' ? (
        <TextField {...frame} inputMode="numeric" autoComplete="off" />
      ) : (
        <DateField {...frame} withDay={field.precision === 'day'} />
      );
    case 'choice':
      return (
        <SelectField
          {...frame}
          choices={field.choices.map((value) => ({ value, label: t(`choice.${value}`) }))}
        />
      );
    case 'words':
      return <WordsField {...frame} />;
    case 'file':
      return <FileField {...frame} purpose={field.name as FilePurpose} />;
    default:
      return (
        <TextField
          {...frame}
          type={field.kind === 'link' ? 'url' : 'text'}
          rows={field.kind === 'long' ? 3 : undefined}
          inputMode={field.kind === 'number' ? 'numeric' : undefined}
        />
      );
  }
}

function Actions({ onCancel }: { onCancel: () => void }): ReactNode {
  const { t } = useTranslation('profile');
  const isIncomplete = Object.values(useFormikContext().errors).includes('required');
  return (
    <SubmitRow label={t('save')} problemsMessage={isIncomplete ? t('fillAll') : undefined}>
      <Button variant="outline" onClick={onCancel}>
        {t('cancel')}
      </Button>
    </SubmitRow>
  );
}

const focusFirstField = (element: HTMLElement | null): void => element?.querySelector('input')?.focus();

function initialValueOf(field: FieldSpec, record: object): FieldValue {
  const saved = valueIn(record, field.name);
  return Array.isArray(saved) ? [...saved, ''] : String(saved ?? '');
}

interface ProfileFormProps extends Pick<FieldProps, 'errorValues'> {
  /** The section or list, under which the translations have its labels. */
  group: string;
  fields: FieldSpec[];
  schema: AnyObjectSchema;
  /** As it is stored, which may change while the form is open. */
  record: object;
  /** Its key in the profile's `versions`. */
  recordId?: string;
  save: (cms: Cms, edit: object, whole: object) => Promise<Profile>;
  onClose: (saved: boolean) => void;
}

export function ProfileForm({
  group,
  fields,
  schema,
  errorValues,
  record,
  recordId,
  save,
  onClose,
}: ProfileFormProps): ReactNode {
  const { t } = useTranslation('profile');
  const profile = useProfile();
  const view = fields
    .filter(({ name }) => isFilled(valueIn(record, name)))
    .map((field) => (
      <div key={field.name}>
        <strong>{`${t(`${group}.${field.name}`)}: `}</strong>
        <FieldView field={field} value={valueIn(record, field.name)} />
      </div>
    ));

  async function submit(input: object, { cms, changes }: { cms: Cms; changes: object }): Promise<void> {
    profile.show(await save(cms, changes, input));
    onClose(true);
  }

  return (
    <Form
      label={t(`${group}.title`)}
      schema={schema}
      initialValues={Object.fromEntries(fields.map((field) => [field.name, initialValueOf(field, record)]))}
      stored={recordId ? { version: profile.data.versions[recordId] ?? 0, view } : undefined}
      onSubmit={submit}
    >
      <div ref={focusFirstField} className={styles.fields}>
        {fields.map((field) => (
          <div key={field.name} data-kind={field.kind}>
            <Control
              field={field}
              name={field.name}
              label={t(`${group}.${field.name}`)}
              hint={field.hinted && t(`${group}.${field.name}Hint`)}
              optional={!field.required}
              errorValues={errorValues}
            />
          </div>
        ))}
      </div>
      <Actions onCancel={() => onClose(false)} />
    </Form>
  );
}
