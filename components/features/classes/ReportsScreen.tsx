import { FileText, Printer, Sheet, UserRound } from 'lucide';
import { type ReactNode, useId, useState } from 'react';
import { type Locale, LOCALES } from '@shared/locales';
import { SHEET_FORMATS } from '@shared/sheets';
import { ButtonLink } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { useRead } from '@/components/ui/requests/useRead';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { getReportProgress, reportPath, reportsPath, sheetPath } from '@/services/class-reports';
import { paths } from '@/services/paths';
import type { ReportsProps } from '@/services/server/load-class';
import { ClassPage } from './ClassPage';
import { useKeptFresh } from './reads';
import styles from './Reports.module.css';

const PROGRESS_EVERY_MS = 600;

/** Shown while the file is being made. The bar has no value until the server has told of a page. */
function Progress({ classId, run }: { classId: string; run: number }): ReactNode {
  const { t } = useTranslation('class-reports');
  const read = useRead(['report-progress', classId, run], (cms) => getReportProgress(cms, classId));
  useKeptFresh(read, true, PROGRESS_EVERY_MS);
  const [hasBegun, setBegun] = useState(false);
  const progress = read.data;
  if (progress && !hasBegun) setBegun(true);
  const isMade = progress ? progress.done === progress.total : hasBegun;
  const text = isMade ? t('all.saving') : progress ? t('all.progress', { ...progress }) : t('all.starting');
  return (
    <label className={styles.progress}>
      <span>{text}</span>
      <progress max={1} value={isMade ? 1 : progress ? progress.done / progress.total : undefined} />
    </label>
  );
}

function Choice<Value extends string>(props: {
  label: string;
  value: Value | undefined;
  options: [value: Value, name: string][];
  onChange: (value: Value) => void;
}): ReactNode {
  const id = useId();
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>{props.label}</label>
      <Select id={id} value={props.value} onChange={({ target }) => props.onChange(target.value as Value)}>
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </Select>
    </div>
  );
}

export function ReportsScreen({ schoolClass, pupils }: ReportsProps): ReactNode {
  const { t } = useTranslation('class-reports');
  const { documentId } = schoolClass;
  const [locale, setLocale] = useState<Locale>(useLocale());
  const [chosen, setChosen] = useState('');
  // When the making began, so that an earlier run's progress is never shown.
  const [run, setRun] = useState<number | null>(null);
  const pupil = pupils.find((one) => one.documentId === chosen) ?? pupils[0];

  if (!pupil)
    return (
      <ClassPage schoolClass={schoolClass} tab="reports">
        <Section panel title={t('all.title')} intro={t('none')} icon={FileText}>
          <Row>
            <ButtonLink href={paths.schoolClass(documentId, 'add')}>{t('classes:tabs.add')}</ButtonLink>
          </Row>
        </Section>
      </ClassPage>
    );
  return (
    <ClassPage schoolClass={schoolClass} tab="reports">
      <Section panel title={t('all.title')} intro={t('all.intro')} icon={FileText}>
        <Choice
          label={t('language')}
          value={locale}
          options={LOCALES.map((one) => [one, t(`languages.${one}`)])}
          onChange={setLocale}
        />
        <Row>
          <FileButton
            path={reportsPath(documentId)}
            locale={locale}
            variant="accent"
            size="medium"
            icon={Printer}
            onBusy={(busy) => setRun(busy ? Date.now() : null)}
          >
            {t('all.button', { n: pupils.length })}
          </FileButton>
        </Row>
        {run !== null && <Progress classId={documentId} run={run} />}
        <SmallPrint>{t('all.privacy')}</SmallPrint>
      </Section>
      <Section panel title={t('one.title')} icon={UserRound}>
        <Choice
          label={t('one.pupil')}
          value={pupil.documentId}
          options={pupils.map(({ documentId: id, label }) => [id, label])}
          onChange={setChosen}
        />
        <Row>
          <FileButton
            path={reportPath(documentId, pupil.documentId)}
            locale={locale}
            size="medium"
            icon={Printer}
          >
            {t('one.button')}
          </FileButton>
        </Row>
      </Section>
      <Section panel title={t('sheet.title')} intro={t('sheet.intro')} icon={Sheet}>
        <Row>
          {SHEET_FORMATS.map((format) => (
            <FileButton key={format} path={sheetPath(documentId, format)} locale={locale} size="medium">
              {t(`sheet.${format}`)}
            </FileButton>
          ))}
        </Row>
      </Section>
    </ClassPage>
  );
}
