import { loadPage } from '@/services/server/load-page';

export const getServerSideProps = loadPage({ namespaces: ['offline'] });

export { OfflineScreen as default } from '@/components/features/offline/OfflineScreen';
