import type { ReactNode } from 'react';
import type { Media, Reference } from '@shared/catalogue';
import { ChipLink } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';

export function ReferenceChips({
  references,
  hrefOf,
}: {
  references: (Reference & { icon?: Media | null })[];
  hrefOf: (slug: string) => string;
}): ReactNode {
  return (
    <Row>
      {references.map(({ slug, title, lang, icon }) => (
        <ChipLink key={slug} href={hrefOf(slug)} {...inLanguage(lang)}>
          {icon && <img src={icon.url} alt="" width={24} height={24} loading="lazy" />}
          {title}
        </ChipLink>
      ))}
    </Row>
  );
}
