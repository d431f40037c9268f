import { Award, GraduationCap, Landmark, LibraryBig, Route } from 'lucide';
import type { ReactNode } from 'react';
import type { Card, CatalogueList } from '@shared/catalogue';
import type * as Majors from '@shared/majors';
import type * as Studies from '@shared/studies';
import { ListScreen } from '@/components/catalogue/ListScreen';
import { ButtonLink } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { PageTabs } from '@/components/ui/PageTabs';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { NotPublished } from './NotPublished';
import { RehearsalNotice } from './RehearsalNotice';
import { CertificateCard, InstitutionCard, MajorCard, ProgrammeCard } from './StudyCards';

const TABS = { majors: LibraryBig, programmes: GraduationCap, certificates: Award, institutions: Landmark };
type Tab = keyof typeof TABS;

interface StudyListProps<Item extends Card> {
  tab: Tab;
  list: CatalogueList<Item>;
  renderCard: (item: Item) => ReactNode;
  instead?: ReactNode;
  children?: ReactNode;
}

function StudyList<Item extends Card>({ tab, ...rest }: StudyListProps<Item>): ReactNode {
  const { t } = useTranslation('studies');
  const tabs = (
    <Row className="screen-only">
      <PageTabs
        label={t('tabs')}
        tabs={(Object.keys(TABS) as Tab[]).map((name) => ({ href: paths[name], title: t(`${name}.title`) }))}
      />
      {tab === 'programmes' && (
        <ButtonLink href={paths.studyPlan} variant="accent" size="small" icon={Route}>
          {t('plan.list')}
        </ButtonLink>
      )}
    </Row>
  );
  return (
    <ListScreen
      namespace="studies"
      title={t(`${tab}.title`)}
      intro={t(`${tab}.intro`)}
      icon={TABS[tab]}
      actions={tabs}
      {...rest}
    />
  );
}

export function MajorsScreen({ list }: { list: CatalogueList<Majors.MajorCard> }): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <StudyList tab="majors" list={list} renderCard={(item) => <MajorCard major={item} />}>
      {list.data.some(({ lowestAverage }) => lowestAverage !== null) && (
        <SmallPrint>{t('majors.averages')}</SmallPrint>
      )}
    </StudyList>
  );
}

export function ProgrammesScreen({
  list,
  isUnpublished,
}: {
  list: CatalogueList<Studies.ProgrammeCard>;
  isUnpublished: boolean;
}): ReactNode {
  return (
    <StudyList
      tab="programmes"
      list={list}
      renderCard={(item) => <ProgrammeCard programme={item} />}
      instead={isUnpublished && <NotPublished />}
    >
      <RehearsalNotice programmes={list.data} />
    </StudyList>
  );
}

export function CertificatesScreen({ list }: { list: CatalogueList<Studies.CertificateCard> }): ReactNode {
  return (
    <StudyList tab="certificates" list={list} renderCard={(item) => <CertificateCard certificate={item} />} />
  );
}

export function InstitutionsScreen({ list }: { list: CatalogueList<Studies.InstitutionCard> }): ReactNode {
  return (
    <StudyList tab="institutions" list={list} renderCard={(item) => <InstitutionCard institution={item} />} />
  );
}
