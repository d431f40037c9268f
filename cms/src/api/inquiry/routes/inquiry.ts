import { defineRoutes } from '../../../platform/http/routes';
import { sendInquiry } from '../controllers/contact';
import { listOwnInquiries, showOwnInquiry } from '../controllers/own';

export default defineRoutes([
  { method: 'POST', path: '/contact-us', access: 'public', handler: sendInquiry },
  { method: 'GET', path: '/inquiries', access: 'user', handler: listOwnInquiries },
  { method: 'GET', path: '/inquiries/:reference', access: 'user', handler: showOwnInquiry },
]);
