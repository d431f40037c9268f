import { Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { templateSchema } from '@shared/action-plan-schemas';
import { isBlank, type Note, type NoteTemplate, STEP_LIMITS, type Writing } from '@shared/action-plans';
import { PlanView } from '@/components/features/consultations/PlanView';
import { Button } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/FormDialog';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite, without } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { deleteTemplate, getTemplates, saveTemplate } from '@/services/advisor';
import styles from './Notes.module.css';

export interface TemplatesProps {
  note: Note;
  writing: Writing;
  onChange: (writing: Writing) => void;
}

/** Load it with `next/dynamic`. */
export default function TemplatesDialog({
  note,
  writing,
  onChange,
  onClose,
}: TemplatesProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('notes');
  const templates = useRead(['note-templates'], getTemplates);
  const [isAdding, setAdding] = useState(false);
  const [isTooMany, setTooMany] = useState(false);
  const removal = useWrite((cms, { documentId }: NoteTemplate) => deleteTemplate(cms, documentId), {
    on: templates,
    expect: (before, { documentId }) => without(before, documentId),
    removed: ({ title }) => t('templates.removed', { title }),
  });
  const written = writing.steps.filter((step) => !isBlank(step));

  /** Undo is outside the dialog, where a keyboard cannot go while it is open. */
  function remove(template: NoteTemplate): void {
    void removal.run(template);
    onClose();
  }

  /** It is added below what is written, so nothing is lost. */
  function apply(template: NoteTemplate): void {
    const steps = [...written, ...template.steps];
    if (steps.length > STEP_LIMITS.steps) return setTooMany(true);
    onChange({ text: [writing.text.trimEnd(), template.text].filter(Boolean).join('\n\n'), steps });
    onClose();
  }

  if (isAdding)
    return (
      <FormDialog title={t('templates.add')} onClose={onClose}>
        <Form
          schema={templateSchema}
          initialValues={{ title: '', note, text: writing.text, steps: written }}
          onSubmit={async (input, { cms }) => {
            templates.show(await saveTemplate(cms, input));
            setAdding(false);
          }}
        >
          <TextField name="title" label={t('templates.name')} hint={t('templates.nameHint')} />
          <TextField
            name="text"
            label={t('templates.text')}
            hint={t('templates.textHint')}
            rows={4}
            optional={written.length > 0}
          />
          <PlanView text="" steps={written} />
          <SubmitRow label={t('templates.save')}>
            <Button variant="outline" onClick={() => setAdding(false)}>
              {t('common:actions.goBack')}
            </Button>
          </SubmitRow>
        </Form>
      </FormDialog>
    );
  return (
    <FormDialog title={t(`${note}.templates`)} onClose={onClose}>
      <SmallPrint>{t('templates.intro')}</SmallPrint>
      {!templates.data && <Pending error={templates.error} onRetry={templates.reload} />}
      {isTooMany && <Notice tone="error">{t('steps.full', { max: STEP_LIMITS.steps })}</Notice>}
      <ul className={styles.choices}>
        {templates.data
          ?.filter((template) => template.note === note)
          .map((template) => (
            <li key={template.documentId}>
              <button
                type="button"
                dir="auto"
                lang={template.starter ?? undefined}
                onClick={() => apply(template)}
              >
                <b>{template.title}</b>
                <small>
                  {[template.text, ...template.steps.map(({ text }) => text)].filter(Boolean).join(' · ')}
                </small>
              </button>
              {!template.starter && (
                <Button
                  variant="quiet"
                  size="small"
                  icon={Trash2}
                  aria-label={t('templates.remove', { title: template.title })}
                  onClick={() => remove(template)}
                />
              )}
            </li>
          ))}
      </ul>
      <Row>
        <Button onClick={() => setAdding(true)}>{t('templates.add')}</Button>
        <Button variant="outline" onClick={onClose}>
          {t('common:actions.goBack')}
        </Button>
      </Row>
    </FormDialog>
  );
}
