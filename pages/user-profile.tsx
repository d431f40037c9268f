import { loadPage } from '@/services/server/load-page';
import { loadProfile } from '@/services/server/load-profile';

export const getServerSideProps = loadPage({
  access: 'user',
  namespaces: ['profile', 'record', 'offline'],
  load: loadProfile,
});

export { ProfileScreen as default } from '@/components/features/profile/ProfileScreen';
