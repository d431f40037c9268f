import { useField } from 'formik';
import { type ReactNode, useEffect, useState } from 'react';
import { MAX_LENGTH } from '@shared/limits';
import { SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { ReachPerson } from '@/components/ui/ReachPerson';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { findSimilarAnswers } from '@/services/questions';
import styles from './Questions.module.css';

const PAUSE_MS = 700;

/** Under a form's field: published answers like what is in it or, for words of distress, the help lines. */
export function WhileTyping({ name }: { name: string }): ReactNode {
  const { t } = useTranslation('questions');
  const typed = useField<string>(name)[0].value.trim().slice(0, MAX_LENGTH.message);
  const [text, setText] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setText(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const { data } = useRead(['similar-answers', text], text ? (cms) => findSimilarAnswers(cms, text) : null, {
    steady: true,
    keepPrevious: true,
  });
  const found = typed && text ? data : undefined;
  return (
    <div aria-live="polite" className={styles.live}>
      {found?.distress && <ReachPerson urgent />}
      {found && found.answers.length > 0 && (
        <Notice>
          <p>{t('similar')}</p>
          <ul className={styles.similar}>
            {found.answers.map(({ slug, title, summary, lang }) => (
              <li key={slug} {...inLanguage(lang)}>
                <Link href={paths.answer(slug)} target="_blank">
                  {title}
                </Link>
                <SmallPrint>{summary}</SmallPrint>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}
