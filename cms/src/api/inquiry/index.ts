export { DESK_ROUTES } from './controllers/desk';
export { alertAboutWaiting, claimAlerts } from './services/alerts';
export { withInquiry } from './services/handling';
export {
  AT_DESK,
  findInquiry,
  inquiries,
  inquiryData,
  type InquiryRecord,
  openInquiry,
} from './services/inquiries';
export { REPLY_KEY_PREFIX } from './services/queue';
export { openUrgentInquiry } from './services/urgent';
