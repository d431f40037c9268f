import { Download, FileText, FileUser, Languages, PenLine, Pencil, Send } from 'lucide';
import { type ReactNode, useState } from 'react';
import { type Cv, CV_DESIGNS, type CvChoices, type CvDesign } from '@shared/cv';
import { localeOrDefault, LOCALES } from '@shared/locales';
import { ButtonLink } from '@/components/ui/Button';
import { ChoiceGroup } from '@/components/ui/ChoiceGroup';
import { FileButton } from '@/components/ui/FileButton';
import { Page, Row, Section, SmallPrint, Stack } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { getCv, saveCvChoices } from '@/services/cv';
import { paths } from '@/services/paths';
import { CvContents } from './CvContents';
import { CvDocument } from './CvDocument';
import styles from './CvScreen.module.css';
import { LanguageGaps } from './LanguageGaps';
import { SkillSuggestions } from './SkillSuggestions';

/** Letters of the scripts that the PDF's fonts lack. */
const UNPRINTABLE =
  /(?![\p{scx=Arabic}\p{scx=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Common}])\p{L}/gu;

export function CvScreen(loaded: { cv: Cv }): ReactNode {
  const { t } = useTranslation('resume');
  const [language, setLanguage] = useState(useLocale());
  const cv = useRead(['cv'], getCv, { initial: loaded.cv });
  const choose = useWrite((cms, changes: Partial<CvChoices>) => saveCvChoices(cms, changes).then(cv.show), {
    on: cv,
    expect: (before, changes) => ({ ...before, choices: { ...before.choices, ...changes } }),
  });
  const { choices, outlines } = cv.data;
  const outline = outlines[language];
  const has = (name: string): boolean => outline.sections.some((section) => section.name === name);
  const isThin = !(has('education') || has('work')) || !has('skills');
  const unprintable = [...new Set(JSON.stringify(outline).match(UNPRINTABLE))].slice(0, 20).join(' ');
  // The server makes the file, so it must have the last choice first.
  const file = { locale: language, disabled: choose.busy };

  return (
    <Page>
      <PageHead title={t('title')} unlisted />
      <PageHeader title={t('title')} intro={t('intro')} icon={FileUser} />
      <div className={styles.editor}>
        <Stack>
          <Section panel title={t('download')} icon={Download}>
            {isThin && <Notice>{t('thin')}</Notice>}
            <ButtonLink href={paths.profile} variant={isThin ? 'accent' : 'outline'} icon={Pencil}>
              {t('edit')}
            </ButtonLink>
            <ChoiceGroup
              name="design"
              legend={t('design.label')}
              choices={CV_DESIGNS.map((value) => ({ value, label: t(`design.${value}`) }))}
              value={choices.design}
              onChange={(design) => void choose.run({ design: design as CvDesign })}
            />
            <ChoiceGroup
              name="language"
              legend={t('language.label')}
              choices={LOCALES.map((value) => ({ value, label: t(`language.${value}`) }))}
              value={language}
              onChange={(chosen) => setLanguage(localeOrDefault(chosen))}
            />
            <LanguageGaps cv={cv.data} />
            <ButtonLink href={paths.cvTexts} variant="outline" icon={Languages}>
              {t('texts.open')}
            </ButtonLink>
            {!choices.email && !choices.phone && (
              <Notice>
                <p>{t('contents.noContact')}</p>
                <a href="#contents">{t('contents.addContact')}</a>
              </Notice>
            )}
            {unprintable && <Notice>{`${t('unprintable')} ${unprintable}`}</Notice>}
            <FileButton {...file} path="/cv.pdf" variant={isThin ? 'primary' : 'accent'} size="medium">
              {t('pdf')}
            </FileButton>
            <FileButton {...file} path="/cv.docx" size="medium" icon={FileText}>
              {t('word')}
            </FileButton>
            <SmallPrint>{t('formats')}</SmallPrint>
            <FileButton {...file} path="/cv.json" variant="quiet">
              {t('export')}
            </FileButton>
          </Section>
          <CvContents cv={cv} onChoose={choose.run} />
        </Stack>
        <Stack>
          <section aria-label={t('preview')}>
            <CvDocument outline={outline} design={choices.design} />
          </section>
          <SkillSuggestions cv={cv} />
          <Section panel title={t('onward.title')} icon={Send} className="screen-only">
            <Row>
              <ButtonLink href={paths.opportunities} variant="outline" size="small">
                {t('onward.opportunities')}
              </ButtonLink>
              <ButtonLink href={paths.ask({ attach: 'cv' })} variant="outline" size="small" icon={PenLine}>
                {t('common:askAboutCv')}
              </ButtonLink>
            </Row>
          </Section>
        </Stack>
      </div>
    </Page>
  );
}
