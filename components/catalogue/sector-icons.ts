import {
  BriefcaseBusiness,
  Building2,
  ChartLine,
  Clapperboard,
  Code,
  Cog,
  ConciergeBell,
  Factory,
  FlaskConical,
  GraduationCap,
  HardHat,
  type IconNode,
  Scale,
  Ship,
  Sprout,
  Stethoscope,
  Users,
  Zap,
} from 'lucide';

const SECTOR_ICONS = new Map<string | undefined, IconNode>([
  ['health', Stethoscope],
  ['education', GraduationCap],
  ['engineering', Cog],
  ['technology', Code],
  ['energy', Zap],
  ['construction', HardHat],
  ['logistics', Ship],
  ['tourism', ConciergeBell],
  ['finance', ChartLine],
  ['business', Building2],
  ['public-service', Scale],
  ['media', Clapperboard],
  ['science', FlaskConical],
  ['agriculture', Sprout],
  ['manufacturing', Factory],
  ['community', Users],
]);

export const sectorIcon = (slug: string | undefined, otherwise = BriefcaseBusiness): IconNode =>
  SECTOR_ICONS.get(slug) ?? otherwise;
