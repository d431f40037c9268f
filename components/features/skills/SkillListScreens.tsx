import { Sparkles } from 'lucide';
import type { ReactNode } from 'react';
import { SKILL_CATEGORIES } from '@shared/future-skills';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { ListScreen } from '@/components/catalogue/ListScreen';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Section } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { PageTabs } from '@/components/ui/PageTabs';
import { useTranslation } from '@/components/ui/texts';
import type { SkillsByCategory } from '@/services/future-skills';
import { paths } from '@/services/paths';
import type { SkillCategoryPage } from '@/services/server/load-skill-category';
import { CATEGORY_ICONS } from '@/components/catalogue/skill-icons';
import { SkillCard } from './SkillCard';

function CategoryTabs(): ReactNode {
  const { t } = useTranslation(['common', 'skills']);
  const categories = SKILL_CATEGORIES.map((category) => ({
    href: paths.skillCategory(category),
    title: t(`menu.${category}Skills`),
  }));
  return (
    <PageTabs
      label={t('skills:categories')}
      tabs={[{ href: paths.futureSkills, title: t('menu.allSkills') }, ...categories]}
    />
  );
}

export function SkillsScreen({ categories }: { categories: SkillsByCategory }): ReactNode {
  const { t } = useTranslation(['skills', 'common']);
  const filled = categories.filter(({ list }) => list.data.length > 0);
  return (
    <Page>
      <PageHead title={t('title')} description={t('intro')} />
      <PageHeader title={t('title')} intro={t('intro')} icon={Sparkles}>
        <CategoryTabs />
      </PageHeader>
      {filled.length === 0 && (
        <EmptyState icon={Sparkles} title={t('emptyTitle')}>
          <ButtonLink href={paths.jobs}>{t('common:menu.jobs')}</ButtonLink>
        </EmptyState>
      )}
      {filled.map(({ category, list }) => (
        <Section
          key={category}
          title={t(`common:menu.${category}Skills`)}
          intro={t(`category.${category}`)}
          icon={CATEGORY_ICONS[category]}
          action={
            list.meta.pagination.pageCount > 1 && (
              <ButtonLink href={paths.skillCategory(category)} variant="outline" size="small">
                {t('common:list.showAll')}
              </ButtonLink>
            )
          }
        >
          <CardGrid>
            {list.data.map((skill) => (
              <SkillCard key={skill.slug} skill={skill} />
            ))}
          </CardGrid>
        </Section>
      ))}
    </Page>
  );
}

export function SkillCategoryScreen({ category, list }: SkillCategoryPage): ReactNode {
  const { t } = useTranslation(['skills', 'common']);
  return (
    <ListScreen
      list={list}
      namespace="skills"
      title={t(`common:menu.${category}Skills`)}
      intro={t(`category.${category}`)}
      icon={CATEGORY_ICONS[category]}
      renderCard={(skill) => <SkillCard skill={skill} />}
      actions={<CategoryTabs />}
    />
  );
}
