import { listOwnInquiries } from '@/services/inquiries';
import { loadPage } from '@/services/server/load-page';

export const getServerSideProps = loadPage({
  namespaces: ['help'],
  personal: true,
  load: async ({ cms, viewer }) => ({ inquiries: viewer ? await listOwnInquiries(cms) : [] }),
});

export { ContactScreen as default } from '@/components/features/help/ContactScreen';
