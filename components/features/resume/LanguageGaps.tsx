import type { ReactNode } from 'react';
import type { Cv, CvText } from '@shared/cv';
import { LOCALES } from '@shared/locales';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';

/** Names the parts of the CV that lack one of the languages, or whose two languages may have drifted apart. */
export function LanguageGaps({ cv: { texts, choices } }: { cv: Cv }): ReactNode {
  const { t } = useTranslation('resume');
  const format = useFormat();
  const shown = texts.filter(({ part }) => part === 'heading' || choices[part]);
  function sentence(key: string, applies: (text: CvText) => boolean): string[] {
    const parts = [...new Set(shown.filter(applies).map(({ part }) => t(`part.${part}`)))];
    return parts.length > 0 ? [t(key, { parts: format.list(parts) })] : [];
  }
  const sentences = [
    ...LOCALES.flatMap((locale) =>
      sentence(`texts.lacking.${locale}`, ({ state, lang }) => state === 'missing' && lang !== locale),
    ),
    ...sentence('texts.changed', ({ state }) => state === 'outdated'),
  ];
  return (
    sentences.length > 0 && (
      <Notice>
        {sentences.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </Notice>
    )
  );
}
