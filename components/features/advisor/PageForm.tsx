import { useField } from 'formik';
import { Camera, IdCard } from 'lucide';
import type { ReactNode } from 'react';
import { fullName } from '@shared/accounts';
import { advisorPageSchema } from '@shared/advisor-schemas';
import { MAX_INTRO_LENGTH, type OwnAdvisorPage, SPOKEN_LANGUAGES } from '@shared/advisors';
import { fileUrl } from '@shared/personal-files';
import { GENDERS } from '@shared/scales';
import { Avatar } from '@/components/ui/Avatar';
import { Button, ButtonLink } from '@/components/ui/Button';
import { CheckboxField, Form, SelectField, SubmitRow, TextField } from '@/components/ui/form';
import { FieldGroup } from '@/components/ui/form/FieldGroup';
import { useViewer } from '@/components/ui/frame';
import { Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { UploadButton, useUpload } from '@/components/ui/UploadButton';
import { getOwnPage, saveOwnPage } from '@/services/advisor';
import { paths } from '@/services/paths';
import { deleteFile } from '@/services/profile';
import styles from './Advisor.module.css';

function LanguagesField(): ReactNode {
  const { t } = useTranslation('advisors');
  const [{ value: chosen }, , { setValue }] = useField<string[]>('languages');
  const toggle = (code: string): void =>
    void setValue(SPOKEN_LANGUAGES.filter((one) => (one === code) !== chosen.includes(one)));
  return (
    <FieldGroup name="languages" label={t('languages')}>
      {(aria) => (
        <div className={styles.languages}>
          {SPOKEN_LANGUAGES.map((code) => (
            <label key={code}>
              <input
                type="checkbox"
                checked={chosen.includes(code)}
                onChange={() => toggle(code)}
                {...aria}
              />
              <span>{t(`language.${code}`)}</span>
            </label>
          ))}
        </div>
      )}
    </FieldGroup>
  );
}

function Photo({ portrait }: Pick<OwnAdvisorPage, 'portrait'>): ReactNode {
  const { t } = useTranslation('advisor');
  const viewer = useViewer();
  const upload = useUpload('portrait');
  const removal = useWrite(deleteFile);
  return (
    <Section panel title={t('page.photo')} intro={t('page.photoHint')} icon={Camera}>
      <Row>
        <Avatar name={viewer ? fullName(viewer) : ''} picture={portrait && fileUrl(portrait)} size={88} />
        <UploadButton upload={upload} label={t(portrait ? 'page.changePhoto' : 'page.addPhoto')} />
        {portrait && (
          <Button variant="quiet" size="small" busy={removal.busy} onClick={() => removal.run(portrait)}>
            {t('page.removePhoto')}
          </Button>
        )}
      </Row>
    </Section>
  );
}

/** The advisor's public page, as she edits it. Load it with `next/dynamic`. */
export default function PageForm(): ReactNode {
  const { t } = useTranslation('advisor');
  const { data: page, error, reload, show } = useRead(['advisor-page'], getOwnPage);
  if (!page) return <Pending error={error} onRetry={reload} />;

  const { slug, portrait, version, ...values } = page;
  const facts = [
    {
      label: t('advisors:languages'),
      value: page.languages.map((code) => t(`advisors:language.${code}`)).join(' · '),
    },
    { label: t('page.gender'), value: page.gender && t(`advisors:gender.${page.gender}`) },
    { label: t('page.introAr'), value: page.introAr },
    { label: t('page.introEn'), value: page.introEn },
  ];
  const hint = t('page.introHint', { max: MAX_INTRO_LENGTH });
  return (
    <>
      <Notice>
        <p>{t(page.isPublic ? 'page.shown' : 'page.hidden')}</p>
        {page.isPublic && slug && (
          <Row>
            <ButtonLink href={paths.advisorPage(slug)} variant="outline" size="small">
              {t('page.see')}
            </ButtonLink>
          </Row>
        )}
      </Notice>
      <Photo portrait={portrait} />
      <Section panel title={t('page.title')} intro={t('page.intro')} icon={IdCard}>
        <Form
          schema={advisorPageSchema}
          initialValues={values}
          stored={{ version, view: <FactList facts={facts} /> }}
          onSubmit={async (_, { cms, changes }) => show(await saveOwnPage(cms, changes))}
        >
          <LanguagesField />
          <SelectField
            name="gender"
            label={t('page.gender')}
            optional
            choices={GENDERS.map((value) => ({ value, label: t(`advisors:gender.${value}`) }))}
          />
          <TextField name="introAr" label={t('page.introAr')} hint={hint} rows={3} />
          <TextField name="introEn" label={t('page.introEn')} hint={hint} rows={3} optional />
          <CheckboxField name="isPublic" label={t('page.agree')} hint={t('page.agreeHint')} optional />
          <SubmitRow label={t('page.save')} savedMessage={t('saved')} variant="accent" />
        </Form>
      </Section>
    </>
  );
}
