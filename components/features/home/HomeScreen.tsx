import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { Family } from '@shared/guardians';
import { InPlace } from '@/components/ui/requests/on-demand';
import type { PublicHome } from '@/services/server/load-home';
import type { PersonalHome } from '@/services/server/load-personal-home';
import { PersonalHomeScreen } from './PersonalHomeScreen';

// Most who come here are pupils, who need neither.
const GuardianHomeScreen = dynamic(
  () => import('@/components/features/family/GuardianHomeScreen').then((file) => file.GuardianHomeScreen),
  { loading: InPlace },
);
const PublicHomeScreen = dynamic(() => import('./PublicHomeScreen').then((file) => file.PublicHomeScreen), {
  loading: InPlace,
});

export function HomeScreen(home: PersonalHome | Family | PublicHome): ReactNode {
  if ('wards' in home) return <GuardianHomeScreen wards={home.wards} />;
  return 'completeness' in home ? <PersonalHomeScreen {...home} /> : <PublicHomeScreen {...home} />;
}
