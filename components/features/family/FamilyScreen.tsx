import { Send, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Family } from '@shared/guardians';
import type { ParentLink } from '@shared/parent-pages';
import { ButtonLink } from '@/components/ui/Button';
import { useViewer } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { Page, Row, Section } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getFamily, listParentLinks } from '@/services/family';
import { paths } from '@/services/paths';
import { InviteSection } from './InviteSection';
import { CodeSection, GuardianSection, WardSection } from './LinkSections';
import { ParentLinkList } from './ParentLinkList';

export function FamilyScreen({
  family: loaded,
  parentLinks,
}: {
  family: Family;
  parentLinks: ParentLink[];
}): ReactNode {
  const { t } = useTranslation('family');
  const family = useRead(['family'], getFamily, { initial: loaded });
  const links = useRead(['parent-links'], listParentLinks, { initial: parentLinks });
  const { guardians, wards } = family.data;
  const isGuardian = useViewer()?.accountType === 'guardian';
  return (
    <Page narrow>
      <PageHead title={t('common:account.family')} unlisted />
      <PageHeader
        title={t('common:account.family')}
        intro={t(isGuardian ? 'intro.guardian' : 'intro.student')}
        icon={UsersRound}
      />
      {!isGuardian && (
        <Section panel title={t('parent-link:title')} intro={t('parent-link:intro')} icon={Send}>
          <Row>
            <ButtonLink href={paths.sendToParent} variant="accent">
              {t('parent-link:start')}
            </ButtonLink>
          </Row>
        </Section>
      )}
      <ParentLinkList links={links} />
      {guardians.map((link) => (
        <GuardianSection key={link.documentId} link={link} family={family} />
      ))}
      {wards.map((link) => (
        <WardSection key={link.documentId} link={link} family={family} />
      ))}
      {isGuardian ? (
        // A new key drops the used form, so the focus goes to the child who takes its place.
        <CodeSection key={wards.length} family={family} another={wards.length > 0} />
      ) : (
        <InviteSection family={family} />
      )}
    </Page>
  );
}
