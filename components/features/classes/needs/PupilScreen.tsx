import { Ban, ClipboardList, FileUser, Printer, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Card } from '@shared/catalogue';
import { ENTRY_KINDS, type PupilFile } from '@shared/class-work';
import { CvDocument } from '@/components/features/resume/CvDocument';
import { SharedPanel, SharedView } from '@/components/features/sharing/SharedView';
import { Badge } from '@/components/ui/Chip';
import { FileButton } from '@/components/ui/FileButton';
import { Columns, Page, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { reportPath } from '@/services/class-reports';
import { getPupilFile } from '@/services/class-work';
import { paths } from '@/services/paths';
import classStyles from '../Classes.module.css';
import { Due } from '../work/Due';
import { STATE_TONES } from '../work/States';
import { Entries } from './Entries';
import { useReasons } from './reasons';

export function PupilScreen({ file: initial, fields }: { file: PupilFile; fields: Card[] }): ReactNode {
  const { t } = useTranslation('class-work');
  const drawReasons = useReasons();
  const file = useRead(['class-pupil', initial.documentId], (cms) => getPupilFile(cms, initial), { initial });
  const { name, schoolClass, reasons, tasks, view } = file.data;
  const closed = (view.admissionList ?? []).filter(({ documentId }) =>
    view.listState?.warnings.some((warning) => warning.type === 'closed' && warning.programme === documentId),
  );

  return (
    <Page>
      {/* A tab's title outlives the look, in the history of a shared computer. */}
      <PageHead title={t('pupil.title')} unlisted />
      <PageHeader
        title={name}
        icon={UserRound}
        back={{ href: paths.schoolClass(schoolClass.documentId, 'needs'), label: schoolClass.name }}
      >
        {drawReasons(reasons)}
        <Row>
          <FileButton path={reportPath(schoolClass.documentId, initial.documentId)} icon={Printer}>
            {t('pupil.report')}
          </FileButton>
        </Row>
        <SmallPrint>{t('pupil.logged')}</SmallPrint>
      </PageHeader>
      {tasks.length > 0 && (
        <Section panel title={t('pupil.tasks')} icon={ClipboardList}>
          <ul className={classStyles.rows}>
            {tasks.map(({ assignment: { documentId, task, dueOn }, state }) => (
              <li key={documentId}>
                <span>{t(`task.${task}`)}</span>
                <Row>
                  <Badge tone={STATE_TONES[state]}>{t(`state.${state}`)}</Badge>
                  <Due on={dueOn} />
                </Row>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Columns>
        {ENTRY_KINDS.map((kind) => (
          <Entries key={kind} kind={kind} file={file} fields={fields} />
        ))}
      </Columns>
      <Section title={t('pupil.record')} intro={t('needs.keptBack')}>
        <SharedView view={view}>
          {closed.length > 0 && (
            <SharedPanel title={t('reasonName.closed-choices')} icon={Ban} items={closed}>
              <ul className={classStyles.rows}>
                {closed.map(({ documentId, position, code, title }) => (
                  <li key={documentId}>
                    <bdi>{`${position}. ${title}`}</bdi>
                    {code && <Badge tone="danger">{code}</Badge>}
                  </li>
                ))}
              </ul>
            </SharedPanel>
          )}
        </SharedView>
      </Section>
      {view.cv && view.cv.sections.length > 0 && (
        <Section title={t('task.cv')} icon={FileUser}>
          <CvDocument outline={view.cv} design="classic" />
        </Section>
      )}
    </Page>
  );
}
