import { useFormikContext } from 'formik';
import { Equal, Languages } from 'lucide';
import type { ReactNode } from 'react';
import { type Cv, type CvText, isLongText } from '@shared/cv';
import { directionOf, otherLocale } from '@shared/locales';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { Page, Section } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import type { Cms } from '@/services/cms';
import { getCv, saveCvTexts } from '@/services/cv';
import { paths } from '@/services/paths';
import styles from './CvScreen.module.css';
import { Isolated } from './Isolated';
import { LanguageGaps } from './LanguageGaps';

type Values = Record<string, string>;

const valuesOf = (texts: CvText[]): Values => Object.fromEntries(texts.map(({ key, other }) => [key, other]));

function Pairs({ texts }: { texts: CvText[] }): ReactNode {
  const { t } = useTranslation('resume');
  const { values, setFieldValue } = useFormikContext<Values>();
  return texts.map((text) => {
    const { key, field, original, lang, state } = text;
    const labelIn = (language: string): string =>
      t(`texts.label.${language}`, { field: t(`field.${field}`) });
    const needsWork = state === 'outdated' || !values[key];
    return (
      <div key={key} role="group" aria-labelledby={`${key}-original`} className={styles.pair}>
        <div className={styles.original}>
          <p>{labelIn(lang)}</p>
          <p id={`${key}-original`} dir={directionOf(lang)}>
            <Isolated text={original} within={lang} />
          </p>
        </div>
        <div className={styles.original}>
          <TextField
            name={key}
            label={labelIn(otherLocale(lang))}
            rows={isLongText(text) ? 3 : undefined}
            hint={
              needsWork && <Badge tone="amber">{t(values[key] ? 'texts.outdated' : 'texts.missing')}</Badge>
            }
            optional
          />
          {/* Arabic keeps English names such as Excel. English has no use for Arabic letters. */}
          {lang === 'en' && !isLongText(text) && (
            <Button
              variant="quiet"
              size="small"
              icon={Equal}
              aria-label={t('texts.sameFor', { text: original })}
              onClick={() => void setFieldValue(key, original)}
            >
              {t('texts.same')}
            </Button>
          )}
        </div>
      </div>
    );
  });
}

export function CvTextsScreen(loaded: { cv: Cv }): ReactNode {
  const { t } = useTranslation('resume');
  const cv = useRead(['cv'], getCv, { initial: loaded.cv });
  const { texts, version } = cv.data;

  async function save(input: Values, { cms, changes }: { cms: Cms; changes: object }): Promise<void> {
    // Saving says that the flagged texts have been checked, changed or not.
    const checked = texts.filter(({ state }) => state === 'outdated').map(({ key }) => [key, input[key]]);
    cv.show(await saveCvTexts(cms, { ...Object.fromEntries(checked), ...changes }));
  }
  const view = texts.map(({ key, other }) => other && <TypedText key={key} text={other} />);

  return (
    <Page>
      <PageHead title={t('texts.title')} unlisted />
      <PageHeader
        title={t('texts.title')}
        intro={t('texts.intro')}
        icon={Languages}
        back={{ href: paths.cv, label: t('title') }}
      />
      <LanguageGaps cv={cv.data} />
      <Form
        schema={async () => (await import('@shared/cv-schemas')).cvTextsSchema(texts)}
        initialValues={valuesOf(texts)}
        stored={{ version, view }}
        onSubmit={save}
      >
        {[...new Set(texts.map(({ part }) => part))].map((part) => (
          <Section key={part} panel title={t(`part.${part}`)}>
            <Pairs texts={texts.filter((text) => text.part === part)} />
          </Section>
        ))}
        <div className={styles.save}>
          <SubmitRow label={t('texts.save')} savedMessage={t('saved')} variant="accent">
            <ButtonLink href={paths.cv} variant="outline">
              {t('title')}
            </ButtonLink>
          </SubmitRow>
        </div>
      </Form>
    </Page>
  );
}
