import { ScrollText, ShieldCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { LegalSection } from '@shared/site-texts';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Page, Panel, SmallPrint } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { PageHeader } from '@/components/ui/PageHeader';
import { BulletList, RichText } from '@/components/ui/Text';
import { AskUs } from './AskUs';
import styles from './Help.module.css';

const ICONS = { privacy: ShieldCheck, terms: ScrollText };

export function LegalScreen({
  name,
  sections,
}: {
  name: keyof typeof ICONS;
  sections: LegalSection[];
}): ReactNode {
  const { t } = useTranslation('help');
  const format = useFormat();
  const title = t(`common:menu.${name}`);
  const updated = sections
    .map(({ updatedAt }) => updatedAt)
    .sort()
    .at(-1);

  return (
    <Page narrow>
      <PageHead title={title} description={t(`legal.${name}`)} />
      <PageHeader title={title} intro={t(`legal.${name}`)} icon={ICONS[name]}>
        {updated && <SmallPrint>{t('legal.updated', { date: format.date(updated) })}</SmallPrint>}
      </PageHeader>
      <nav aria-label={t('legal.contents')} className="screen-only">
        <ol className={styles.contents}>
          {sections.map((section) => (
            <li key={section.slug}>
              <a href={`#section-${section.slug}`} {...inLanguage(section.lang)}>
                {section.title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      {sections.map((section) => (
        <Panel key={section.slug} id={`section-${section.slug}`}>
          <h2 {...inLanguage(section.lang)}>{section.title}</h2>
          {section.description && <RichText html={section.description} lang={section.lang} />}
          {section.points.length > 0 && <BulletList items={section.points} lang={section.lang} />}
        </Panel>
      ))}
      <AskUs />
    </Page>
  );
}
