import type { InquiryInput, InquiryReceipt, ListedInquiry, OwnInquiry } from '@shared/inquiries';
import { type Cms, dataOf } from './cms';

export const sendInquiry = (cms: Cms, data: InquiryInput): Promise<InquiryReceipt> =>
  dataOf(cms.post('/contact-us', { data }));

export const getOwnInquiry = (cms: Cms, reference: string): Promise<OwnInquiry> =>
  dataOf(cms.get(`/inquiries/${encodeURIComponent(reference)}`));

export const listOwnInquiries = (cms: Cms): Promise<ListedInquiry[]> => dataOf(cms.get('/inquiries'));
