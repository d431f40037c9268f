import { defineKind } from '../define-kind';
import { choice, html, integer, keywords, lines, required, shortText } from '../fields';
import { FAQ_GROUPS } from '../site-texts';
import { IN_ORDER } from './parts';

export const faqs = defineKind({
  uid: 'api::site-text.faq',
  label: 'FAQ',
  name: ['الأسئلة الشائعة', 'FAQs'],
  translated: {
    title: required(shortText()),
    description: required(html()),
    askedAs: keywords(),
    sources: lines(),
  },
  languageFree: { group: required(choice(FAQ_GROUPS)), position: integer(), pages: lines() },
  card: ['description', 'group'],
  detail: ['sources'],
  filters: { group: 'group' },
  ...IN_ORDER,
  // A profession or a programme of the same name comes first.
  search: { calledBy: 'faq', prominence: () => 0.2, leading: 3 },
  page: { list: '/faq', icon: 'MessageCircleQuestionMark', name: ['أسئلة وأجوبة', 'Questions and answers'] },
  // prettier-ignore
  words: {
    title: ['السؤال', 'Question'],
    description: ['الجواب', 'Answer'],
    askedAs: ['صيغ السؤال', 'Ways of asking', 'للمساعد. افصل الصيغ بفواصل والبدائل بشرطة مائلة، مثل: أغير/أبدل رغبة, تعديل اختيار. يكفي أن ترد كلمات صيغة واحدة بأي ترتيب.', 'For the assistant. Part wordings with commas and alternatives with a slash, as in: change/edit choice, reorder list. A question needs all the words of one, in any order.'],
    pages: ['روابط المساعد', 'The assistant’s links', 'عنوان صفحة من البوابة في كل سطر، مثل ‎/cv، والأهم أولًا.', 'One address of the portal a line, such as /cv, the best first.'],
    sources: ['المصادر', 'Sources', 'مصدر في كل سطر: الاسم | الرابط | التاريخ', 'One a line: name | address | date'],
  },
  choices: {
    start: ['البداية', 'Getting started'],
    scales: ['المقاييس', 'Scales'],
    planning: ['التخطيط', 'Planning'],
    consultations: ['الاستشارات', 'Consultations'],
    account: ['الحساب', 'Account'],
    'study-skills': ['المذاكرة', 'Studying'],
    admission: ['القبول الموحد', 'Admission'],
    scholarships: ['البعثات والمنح', 'Scholarships'],
    cv: ['السيرة الذاتية', 'CVs'],
    interviews: ['المقابلات', 'Interviews'],
    'job-search': ['البحث عن عمل', 'Finding work'],
    'job-loss': ['فقدان العمل', 'Losing a job'],
    business: ['المشروع الخاص', 'Your own business'],
    disability: ['الإعاقة', 'Disability'],
    courses: ['الدورات والشهادات', 'Courses and certificates'],
    'career-change': ['تغيير المهنة', 'Changing career'],
    advice: ['من إجابات المستشارين', 'From advisors’ answers'],
  },
});
