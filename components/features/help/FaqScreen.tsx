import { ChevronDown, MessageCircleQuestionMark } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { FAQ_GROUPS, type FaqGroup, GUIDANCE_FAQ_GROUPS } from '@shared/site-texts';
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

interface Props {
  faqs: ListOf<'faqs'>;
  /** With none, the questions are those about the portal. */
  topic: FaqGroup | null;
}

export function FaqScreen({ faqs, topic }: Props): ReactNode {
  const { t } = useTranslation('help');
  const groups = FAQ_GROUPS.map((name) => ({
    name,
    questions: faqs.data.filter(({ group }) => group === name),
  })).filter(({ questions }) => questions.length > 0);
  const title = topic ? t(`faq.group.${topic}`) : t('common:menu.faq');
  const topics = (
    <Section id="topics" title={t('faq.guidance')}>
      <Row>
        {GUIDANCE_FAQ_GROUPS.filter((name) => name !== topic).map((name) => (
          <ChipLink key={name} href={withQuery(paths.faq, { topic: name })}>
            {t(`faq.group.${name}`)}
          </ChipLink>
        ))}
      </Row>
    </Section>
  );

  return (
    <Page narrow>
      <PageHead title={title} description={t('faq.intro')} />
      <PageHeader
        title={t('common:menu.faq')}
        intro={t('faq.intro')}
        icon={MessageCircleQuestionMark}
        back={topic ? { href: paths.faq, label: t('common:menu.faq') } : undefined}
      >
        {!topic && (
          <Row>
            {groups.map(({ name }) => (
              <ChipLink key={name} href={`#${name}`}>
                {t(`faq.group.${name}`)}
              </ChipLink>
            ))}
          </Row>
        )}
      </PageHeader>
      {!topic && topics}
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
      <Pagination
        {...faqs.meta.pagination}
        hrefOf={(page) => withQuery(paths.faq, { topic: topic ?? undefined, page })}
      />
      {topic && topics}
      <AskUs />
    </Page>
  );
}
