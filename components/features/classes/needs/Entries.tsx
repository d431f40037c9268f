import { CalendarPlus, Footprints, NotebookPen, Pencil, Plus, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Card } from '@shared/catalogue';
import type { EntryKind, PupilEntry, PupilFile } from '@shared/class-work';
import { Button } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { CheckboxField, Form, SelectField, TextField } from '@/components/ui/form';
import { Row, Section } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite, without } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { addEntry, changeEntry, removeEntry } from '@/services/class-work';
import { Buttons } from '../work/AssignmentForms';
import { Due } from '../work/Due';
import { Signed } from '../work/Signed';
import styles from '../work/Work.module.css';
import { FormDialog } from '../LazyFormDialog';

const ICONS = { note: NotebookPen, step: Footprints, referral: CalendarPlus };

interface EntriesProps {
  kind: EntryKind;
  file: Read<PupilFile>;
  /** What a referral can be for. */
  fields: Card[];
}

function EntryDialog({
  kind,
  file,
  fields,
  entry,
  onClose,
}: EntriesProps & { entry?: PupilEntry; onClose: () => void }): ReactNode {
  const { t } = useTranslation('class-work');
  const words = (
    <>
      <TextField name="text" rows={3} label={t(`entry.${kind}.text`)} hint={t(`entry.${kind}.readers`)} />
      {kind === 'step' && <TextField name="dueOn" type="date" label={t('assign.dueOn')} optional />}
    </>
  );
  return (
    <FormDialog title={t(`entry.${kind}.${entry ? 'title' : 'add'}`)} onClose={onClose}>
      {entry ? (
        <Form
          schema={async () => (await import('@shared/class-work-schemas')).entryEditSchema}
          initialValues={{ text: entry.text, dueOn: entry.dueOn, done: entry.done }}
          stored={{ version: entry.version, view: <TypedText text={entry.text} /> }}
          onSubmit={(_, { cms, changes }) =>
            changeEntry(cms, file.data, entry.documentId, changes).then(file.show).then(onClose)
          }
        >
          {words}
          {kind === 'step' && <CheckboxField name="done" label={t('entry.done')} optional />}
          <Buttons label={t('save')} onClose={onClose} />
        </Form>
      ) : (
        <Form
          schema={async () => (await import('@shared/class-work-schemas')).entrySchema}
          initialValues={{
            kind,
            text: kind === 'referral' ? t('entry.referral.usual') : '',
            dueOn: '',
            field: '',
          }}
          onSubmit={(input, { cms }) => addEntry(cms, file.data, input).then(file.show).then(onClose)}
        >
          {kind === 'referral' && (
            <SelectField
              name="field"
              label={t('entry.field')}
              choices={fields.map(({ slug, title }) => ({ value: slug, label: title }))}
            />
          )}
          {words}
          <Buttons label={t('save')} onClose={onClose} />
        </Form>
      )}
    </FormDialog>
  );
}

export function Entries(props: EntriesProps): ReactNode {
  const { kind, file } = props;
  const { t } = useTranslation('class-work');
  /** An entry's documentId, or '' for a new one. */
  const [open, setOpen] = useState<string>();
  const entries = file.data.entries.filter((entry) => entry.kind === kind);
  const removal = useWrite((cms, id: string) => removeEntry(cms, file.data, id), {
    on: file,
    expect: (before, id) => ({ ...before, entries: without(before.entries, id) }),
    removed: () => t('entry.removed'),
  });
  return (
    <Section panel title={t(`entry.${kind}.title`)} intro={t(`entry.${kind}.readers`)} icon={ICONS[kind]}>
      {entries.length > 0 && (
        <ul className={styles.items}>
          {entries.map((entry) => (
            <li key={entry.documentId}>
              <Signed {...entry} />
              <Row>
                {entry.field && <Badge>{entry.field.title}</Badge>}
                {entry.dueOn && <Due on={entry.dueOn} />}
                {entry.done && <Badge tone="success">{t('entry.done')}</Badge>}
                <Button variant="quiet" size="small" icon={Pencil} onClick={() => setOpen(entry.documentId)}>
                  {t('change')}
                </Button>
                <Button
                  variant="quiet"
                  size="small"
                  icon={Trash2}
                  onClick={() => removal.run(entry.documentId)}
                >
                  {t('entry.remove')}
                </Button>
              </Row>
            </li>
          ))}
        </ul>
      )}
      <Row>
        <Button variant="outline" size="small" icon={Plus} onClick={() => setOpen('')}>
          {t(`entry.${kind}.add`)}
        </Button>
      </Row>
      {open !== undefined && (
        <EntryDialog
          {...props}
          entry={entries.find(({ documentId }) => documentId === open)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Section>
  );
}
