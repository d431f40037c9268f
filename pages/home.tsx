import { getFamily } from '@/services/family';
import { loadPublicHome } from '@/services/server/load-home';
import { loadPage } from '@/services/server/load-page';
import { loadPersonalHome } from '@/services/server/load-personal-home';

export const getServerSideProps = loadPage({
  namespaces: ['home', 'pathways', 'personal-home', 'consultations', 'family'],
  async load(request) {
    const { cms, viewer } = request;
    if (!viewer) return loadPublicHome(request);
    return viewer.accountType === 'guardian' ? getFamily(cms) : loadPersonalHome(cms, viewer);
  },
});

export { HomeScreen as default } from '@/components/home/HomeScreen';
