import { loadAdmissionList } from '@/services/server/load-admission-list';
import { loadPage } from '@/services/server/load-page';

export const getServerSideProps = loadPage({
  namespaces: ['list', 'list-state', 'plan', 'studies', 'record', 'offline'],
  load: loadAdmissionList,
});

export { SavedPlanScreen as default } from '@/components/features/study-plan/SavedPlanScreen';
