import { ChevronDown, MessageCircleQuestionMark } from 'lucide';
import type { ReactNode } from 'react';
import { FAQ_GROUPS } from '@shared/site-texts';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { PageHead } from '@/components/ui/PageHead';
import { ChipLink } from '@/components/ui/Chip';
import { Page, Row, Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import type { ListOf } from '@/services/catalogue';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { AskUs } from './AskUs';
import styles from './Help.module.css';

export function FaqScreen({ faqs }: { faqs: ListOf<'faqs'> }): ReactNode {
  const { t } = useTranslation('help');
  const groups = FAQ_GROUPS.map((name) => ({
    name,
    questions: faqs.data.filter(({ group }) => group === name),
  })).filter(({ questions }) => questions.length > 0);

  return (
    <Page narrow>
      <PageHead title={t('common:menu.faq')} description={t('faq.intro')} />
      <PageHeader title={t('common:menu.faq')} intro={t('faq.intro')} icon={MessageCircleQuestionMark}>
        <Row>
          {groups.map(({ name }) => (
            <ChipLink key={name} href={`#${name}`}>
              {t(`faq.group.${name}`)}
            </ChipLink>
          ))}
        </Row>
      </PageHeader>
      {groups.map(({ name, questions }) => (
        <Section key={name} id={name} title={t(`faq.group.${name}`)}>
          <div className={styles.questions}>
            {questions.map(({ slug, title, description, lang }) => (
              <details key={slug}>
                <summary {...inLanguage(lang)}>
                  {title}
                  <Icon of={ChevronDown} size={20} />
                </summary>
                <div className={styles.answer}>
                  <RichText html={description} lang={lang} />
                  <Link href={paths.answer(slug)}>{t('faq.ownPage')}</Link>
                </div>
              </details>
            ))}
          </div>
        </Section>
      ))}
      <Pagination {...faqs.meta.pagination} hrefOf={(page) => withQuery(paths.faq, { page })} />
      <AskUs />
    </Page>
  );
}
