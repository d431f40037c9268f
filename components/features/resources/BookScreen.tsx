import { BookOpen } from 'lucide';
import type { ReactNode } from 'react';
import type { Book } from '@shared/resources';
import { BookCover } from '@/components/ui/artwork/BookCover';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Page, Row, Section, WithAside } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { FactList, RichText } from '@/components/ui/Text';
import { listPath } from '@/services/paths';
import { Download } from './Download';
import { TopicBadge } from './ResourceCards';
import styles from './Resources.module.css';
import { SubjectLinks } from './SubjectLinks';

function BookFacts({ book }: { book: Book }): ReactNode {
  const { t } = useTranslation('resources');
  const format = useFormat();
  const { originalTitle, language, publisher, rating, printLength } = book;
  const facts = [
    {
      label: t('book.originalTitle'),
      value: originalTitle && <bdi lang={language ?? undefined}>{originalTitle}</bdi>,
    },
    { label: t('facet.language'), value: language && t(`option.language.${language}`) },
    { label: t('book.translations'), value: format.list(book.translations) },
    { label: t('book.publisher'), value: publisher && <bdi>{publisher}</bdi> },
    { label: t('book.publishedOn'), value: book.publishedOn },
    { label: t('book.printLength'), value: printLength && format.number(printLength) },
    {
      label: t('book.rating'),
      value: rating && t('outOf', { ns: 'common', score: format.number(rating), max: 5 }),
    },
  ];
  return (
    <Section panel title={t('book.facts')} className={styles.cover}>
      <BookCover book={book} />
      <FactList facts={facts} />
    </Section>
  );
}

export function BookScreen({ book }: { book: Book }): ReactNode {
  const { t } = useTranslation('resources');
  const format = useFormat();
  const author = book.authors.map((name) => ({ '@type': 'Person', name }));
  return (
    <Page>
      <PageHead
        title={book.title}
        description={book.summary}
        entry={book}
        image={book.cover}
        schema={{ '@type': 'Book', author }}
      />
      <PageHeader
        title={book.title}
        lang={book.lang}
        icon={BookOpen}
        back={{ href: listPath('books'), label: t('kinds.books.all') }}
        intro={
          book.authors.length > 0 && (
            <>
              <span>{t('book.authors')}</span>{' '}
              <span {...inLanguage(book.lang)}>{format.list(book.authors)}</span>
            </>
          )
        }
      >
        <Row>
          {book.media && <Download kind="books" entry={book} file={book.media} />}
          <TopicBadge topic={book.topic} />
          <EntryBadges entry={book} />
          <FavoriteButton entry={book} labelled />
        </Row>
      </PageHeader>
      <WithAside aside={<BookFacts book={book} />}>
        <Section panel title={t('book.about')}>
          <RichText html={book.description} lang={book.lang} />
          {!book.media && <Notice>{t('book.whereToFind')}</Notice>}
        </Section>
        <SubjectLinks entry={book} />
      </WithAside>
      <Keywords entry={book} />
    </Page>
  );
}
