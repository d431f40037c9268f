import { IdCard, Presentation, Upload } from 'lucide';
import Router from 'next/router';
import { type ReactNode, useRef, useState } from 'react';
import type { ListRow } from '@shared/classes';
import { failedWith } from '@shared/errors';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Row, Section, SmallPrint, Stack } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { checkList, openJoining } from '@/services/classes';
import { paths } from '@/services/paths';
import type { RosterProps } from '@/services/server/load-class';
import styles from './Classes.module.css';
import { ClassPage } from './ClassPage';
import { ListCheck } from './ListCheck';
import { PaperButton } from './PaperButton';
import { usePupils } from './reads';

/** The button that was pressed is gone, and the cards come next. */
const takeFocus = (element: HTMLElement | null): void => element?.focus();

function ChooseList({ classId, onRead }: { classId: string; onRead: (rows: ListRow[]) => void }): ReactNode {
  const { t } = useTranslation('classes');
  const picker = useRef<HTMLInputElement>(null);
  const upload = useWrite((cms, file: File) => checkList(cms, classId, file).then(onRead), { inline: true });
  const [pasteError, setPasteError] = useState<unknown>();
  return (
    <>
      <Row>
        <Button icon={Upload} busy={upload.busy} onClick={() => picker.current?.click()}>
          {t('add.upload')}
        </Button>
      </Row>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".xlsx,.csv,.tsv,.txt"
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          // So that the same file can be chosen again once it is mended.
          currentTarget.value = '';
          if (file) void upload.run(file);
        }}
      />
      <SmallPrint>{t('add.uploadHint')}</SmallPrint>
      {failedWith(upload.error, 'list-unreadable') ? (
        <Notice tone="error">{String(upload.error.details.explanation)}</Notice>
      ) : (
        <ErrorNotice error={upload.error} />
      )}
      {upload.waiting && <Notice role="status">{t('common:requests.waiting')}</Notice>}
      <Form
        throwaway
        schema={async () => (await import('@shared/class-schemas')).typedNamesSchema}
        initialValues={{ names: '' }}
        onSubmit={({ names }, { cms }) => {
          setPasteError(undefined);
          return checkList(cms, classId, names).then(onRead, (error: unknown) => {
            setPasteError(error);
            throw error;
          });
        }}
      >
        <TextField name="names" rows={3} label={t('add.typed')} hint={t('add.typedHint')} />
        {failedWith(pasteError, 'list-unreadable') && (
          <Notice tone="error">{String(pasteError.details.explanation)}</Notice>
        )}
        <SubmitRow label={t('add.check')} variant="outline" />
      </Form>
    </>
  );
}

export function AddPupilsScreen({ schoolClass, pupils: initial }: RosterProps): ReactNode {
  const { t } = useTranslation('classes');
  const { documentId: classId, joinCode } = schoolClass;
  const pupils = usePupils(schoolClass, initial);
  const [rows, setRows] = useState<ListRow[]>();
  const [added, setAdded] = useState<number>();
  const project = useWrite(async (cms) => {
    if (!joinCode) await openJoining(cms, classId);
    await Router.push(paths.schoolClass(classId, 'projector'));
  });

  return (
    <ClassPage schoolClass={schoolClass} tab="add">
      <Section panel title={t('add.projector')} intro={t('add.projectorIntro')} icon={Presentation}>
        <Row>
          <Button variant="accent" busy={project.busy} onClick={() => project.run()}>
            {t('projector.open')}
          </Button>
        </Row>
      </Section>
      <Section panel title={t('add.cards')} intro={t('add.cardsIntro')} icon={IdCard}>
        {!rows && added !== undefined && (
          <Notice tone="success" tabIndex={-1} ref={takeFocus}>
            {t('add.added', { n: added })}
          </Notice>
        )}
        {!rows && pupils.data.some(({ cardUntil }) => cardUntil) && (
          <Row>
            <PaperButton classId={classId} paper="cards" />
          </Row>
        )}
        {rows && (
          <ListCheck
            classId={classId}
            rows={rows}
            present={pupils.data}
            onDone={(count) => {
              setAdded(count);
              setRows(undefined);
            }}
          />
        )}
        {/* Kept while a list is checked, so that going back finds what was typed. */}
        <Stack key={added} hidden={Boolean(rows)} className={styles.chooser}>
          <ChooseList classId={classId} onRead={setRows} />
        </Stack>
      </Section>
    </ClassPage>
  );
}
