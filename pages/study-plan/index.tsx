import { loadPage } from '@/services/server/load-page';
import { loadPlanner } from '@/services/server/load-study-plan';

export const getServerSideProps = loadPage({
  namespaces: ['plan', 'studies', 'record', 'offline'],
  load: loadPlanner,
});

export { PlannerScreen as default } from '@/components/features/study-plan/PlannerScreen';
