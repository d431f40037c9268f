import { Award, Clock, GraduationCap, Landmark, LibraryBig, type IconNode, MapPin } from 'lucide';
import type { ReactNode } from 'react';
import type * as Majors from '@shared/majors';
import type * as Studies from '@shared/studies';
import { EntryCard, type EntryCardProps } from '@/components/catalogue/EntryCard';
import { sectorIcon } from '@/components/catalogue/sector-icons';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { CompareLink } from './CompareLink';
import styles from './Studies.module.css';
import { useStudyWording } from './wording';

/** Starter fields of study have the slugs of the sectors that they lead to. */
export const programmeIcon = ({ areas }: Studies.ProgrammeCard): IconNode =>
  sectorIcon(areas[0]?.slug, GraduationCap);

export function ProgrammeCard({
  programme,
  children,
  ...overrides
}: { programme: Studies.ProgrammeCard } & Partial<EntryCardProps>): ReactNode {
  const { t } = useTranslation('studies');
  const wording = useStudyWording();
  const { slug, code, track, where, summary, qualification, thumbnail, durationMonths, minimumAverage } =
    programme;
  // Codes share their names, so each says where it is taught.
  const entry = { ...programme, summary: track ? where : summary === where ? '' : summary };
  return (
    <EntryCard
      entry={entry}
      href={paths.study(slug)}
      icon={programmeIcon(programme)}
      kicker={track ? [code, t(`option.track.${track}`)].filter(Boolean).join(' · ') : where}
      picture={thumbnail}
      {...overrides}
    >
      {programme.retired && <Badge tone="amber">{t('retired.badge')}</Badge>}
      {qualification && <Badge tone="plain">{qualification.title}</Badge>}
      {durationMonths && (
        <Badge tone="plain">
          <Icon of={Clock} size={14} />
          {wording.duration(durationMonths)}
        </Badge>
      )}
      {children ?? (minimumAverage ? <Badge>{t('averageBadge', { mark: minimumAverage })}</Badge> : null)}
      <CompareLink programme={programme} label={t('compare.one')} />
    </EntryCard>
  );
}

export const majorIcon = ({ areas }: Majors.MajorCard): IconNode => sectorIcon(areas[0]?.slug, LibraryBig);

export function MajorCard({ major }: { major: Majors.MajorCard }): ReactNode {
  const { t } = useTranslation('studies');
  const { slug, areas, programmeCount, institutionCount, offeredAt, lowestAverage } = major;
  const places = offeredAt.join(t('rule.separator'));
  return (
    <EntryCard entry={major} href={paths.major(slug)} icon={majorIcon(major)} kicker={areas[0]?.title}>
      {places && (
        <p className={styles.offeredAt}>
          {t(institutionCount > offeredAt.length ? 'major.atAndOthers' : 'major.at', { places })}
        </p>
      )}
      {programmeCount > 0 && <Badge tone="plain">{t('major.programmes', { count: programmeCount })}</Badge>}
      {lowestAverage !== null && <Badge>{t('major.averageFrom', { mark: lowestAverage })}</Badge>}
    </EntryCard>
  );
}

export function CertificateCard({ certificate }: { certificate: Studies.CertificateCard }): ReactNode {
  const { t } = useTranslation('studies');
  const { slug, certificationBody, level } = certificate;
  return (
    <EntryCard entry={certificate} href={paths.study(slug)} icon={Award} kicker={certificationBody}>
      {level && <Badge>{t(`option.level.${level}`)}</Badge>}
    </EntryCard>
  );
}

export function InstitutionCard({ institution }: { institution: Studies.InstitutionCard }): ReactNode {
  const { t } = useTranslation('studies');
  const { slug, type, location, country, city } = institution;
  const place = country || location?.title;
  return (
    <EntryCard
      entry={{ ...institution, summary: institution.summary || city }}
      href={paths.study(slug)}
      icon={Landmark}
      kicker={type && t(`option.category.${type}`)}
    >
      {place && (
        <Badge>
          <Icon of={MapPin} size={14} />
          {place}
        </Badge>
      )}
    </EntryCard>
  );
}
