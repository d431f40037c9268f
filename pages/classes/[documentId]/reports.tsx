import { loadClassPage, loadReported } from '@/services/server/load-class';

export const getServerSideProps = loadClassPage({ namespaces: ['class-reports'], load: loadReported });

export { ReportsScreen as default } from '@/components/features/classes/ReportsScreen';
