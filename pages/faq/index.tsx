import { GUIDANCE_FAQ_GROUPS, PORTAL_FAQ_GROUPS } from '@shared/site-texts';
import { listEntries } from '@/services/catalogue';
import { pageNumberOf, textOf } from '@/services/query';
import { loadPage } from '@/services/server/load-page';

export const getServerSideProps = loadPage({
  namespaces: ['help'],
  load: async ({ cms, query }) => {
    const topic = GUIDANCE_FAQ_GROUPS.find((group) => group === textOf(query.topic)) ?? null;
    const group = topic ?? PORTAL_FAQ_GROUPS.join();
    return { topic, faqs: await listEntries(cms, 'faqs', { group, page: pageNumberOf(query.page) }) };
  },
});

export { FaqScreen as default } from '@/components/features/help/FaqScreen';
