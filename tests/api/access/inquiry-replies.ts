import { type AccessTable, ownerOnly, signedIn } from '../../support/access';
import { sendInquiry } from '../../support/staff';

export default {
  'GET /api/inquiries': { statuses: signedIn() },
  'GET /api/inquiries/:reference': {
    statuses: ownerOnly(),
    prepare: async ({ owner }) => ({ params: { reference: await sendInquiry(owner.api) } }),
  },
} satisfies AccessTable;
