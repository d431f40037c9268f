import {
  Award,
  BriefcaseBusiness,
  FolderOpen,
  GraduationCap,
  History,
  IdCard,
  Languages,
  Link2,
  Sparkles,
  UserRound,
} from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { fullName } from '@shared/accounts';
import type { Profile } from '@shared/profile';
import { FavoritesPanel } from '@/components/features/favorites/FavoritesPanel';
import { RecordPanel } from '@/components/features/pupil-record/RecordPanel';
import { PageHead } from '@/components/ui/PageHead';
import { ChipLink } from '@/components/ui/Chip';
import { Page, WithAside } from '@/components/ui/Layout';
import { refreshPage } from '@/components/ui/refreshPage';
import { useRead } from '@/components/ui/requests/useRead';
import { OwnDeviceSection } from '@/components/ui/session/OwnDevice';
import { useTranslation } from '@/components/ui/texts';
import { getProfile } from '@/services/profile';
import type { ProfilePage } from '@/services/server/load-profile';
import { AccountSection } from './AccountSection';
import { FieldsSection } from './FieldsSection';
import { ListSection } from './ListSection';
import { LooksSection } from './LooksSection';
import styles from './Profile.module.css';
import { ProfileHeader } from './ProfileHeader';
import { ResultsSection } from './ResultsSection';
import { ResumesSection } from './ResumesSection';
import { ProfileContext } from './state';

const SHORTCUTS = ['results', 'education', 'experience', 'certificates', 'resumes', 'account'];

const headerViewOf = (profile: Profile): string => `${fullName(profile)} ${profile.picture?.documentId}`;

export function ProfileScreen({
  profile: loaded,
  results,
  favoriteCounts,
  looks,
  situation,
}: ProfilePage): ReactNode {
  const { t } = useTranslation('profile');
  const profile = useRead(['profile'], getProfile, { initial: loaded });

  // The site's header takes its name and picture from the page's loader.
  const isHeaderStale = headerViewOf(profile.data) !== headerViewOf(loaded);
  useEffect(() => {
    if (isHeaderStale) void refreshPage();
  }, [isHeaderStale]);

  return (
    <ProfileContext value={profile}>
      <Page>
        <PageHead title={t('common:account.profile')} unlisted />
        <ProfileHeader />
        <nav aria-label={t('shortcuts')} className={`${styles.shortcuts} screen-only`}>
          {SHORTCUTS.map((name) => (
            <ChipLink key={name} href={`#${name}`}>
              {t(`${name}.title`)}
            </ChipLink>
          ))}
        </nav>
        <WithAside
          aside={
            <>
              <RecordPanel situation={situation} />
              <ResultsSection results={results} />
              <FavoritesPanel favoriteCounts={favoriteCounts} />
              <AccountSection />
              <OwnDeviceSection />
              <LooksSection looks={looks} />
            </>
          }
        >
          <FieldsSection name="personal" icon={IdCard} />
          <FieldsSection name="about" icon={UserRound} />
          <FieldsSection name="skills" icon={Sparkles} />
          <ListSection name="education" icon={GraduationCap} />
          <ListSection name="languages" icon={Languages} />
          <FieldsSection name="experience" icon={History} />
          <ListSection name="positions" icon={BriefcaseBusiness} />
          <ListSection name="certificates" icon={Award} />
          <ListSection name="portfolio" icon={FolderOpen} />
          <ResumesSection />
          <FieldsSection name="socials" icon={Link2} />
        </WithAside>
      </Page>
    </ProfileContext>
  );
}
