import { useCallback } from 'react';
import type { ErrorCode, ErrorReply } from '../../shared/errors';
import type { Pair } from '../../shared/locales';
import { useWords } from './words';

// Only types come from the table of codes, so that a new code does not rebuild the admin.
export type Failure = Pick<ErrorReply['error'], 'code'> & Partial<ErrorReply['error']>;

/** The codes that staff routes answer with. Any other reads as `unexpected`. */
const WORDS = {
  'invalid-input': [
    'بعض البيانات غير صحيحة. راجعها وحاول مرة أخرى.',
    'Some of the details are not valid. Check them and try again.',
  ],
  'sign-in-required': ['انتهت جلستك. سجّل الدخول مرة أخرى.', 'Your session has ended. Sign in again.'],
  forbidden: ['دورك لا يسمح بهذا.', 'Your role does not allow this.'],
  'not-found': ['لم نجد ما طلبته. ربما حُذف.', 'That was not found. It may have been deleted.'],
  conflict: [
    'تغيّر هذا قبل قليل. حدّث الصفحة وحاول مرة أخرى.',
    'This has just changed. Refresh the page and try again.',
  ],
  'outcome-unknown': [
    'لا نعرف إن كان هذا قد تمّ. حدّث الصفحة وتحقق قبل أن تعيده.',
    'We cannot tell whether this was done. Refresh the page and check before you repeat it.',
  ],
  'too-large': [
    'ما أرسلته كبير جدًا. لا يزيد ملف الجدول على 8 ميغابايت.',
    'What you sent is too large. A sheet can be up to 8 MB.',
  ],
  'service-down': [
    'تعذّر الوصول إلى الخادم. حاول بعد قليل.',
    'The server could not be reached. Try again shortly.',
  ],
  unexpected: [
    'حدث خطأ. حاول مرة أخرى، وإن تكرر فاذكر هذا الرمز: {requestId}',
    'Something went wrong. Try again, and if it keeps happening quote this code: {requestId}',
  ],
  'record-changed': [
    'سبقك أحد إلى تغيير هذا، فلم يُحفظ اختيارك.',
    'Someone changed this first, so your choice was not saved.',
  ],
  'booking-changed': [
    'تغيّرت حالة هذه الاستشارة، فلا يمكن نقلها.',
    'This consultation has changed, so it cannot be moved.',
  ],
  'slot-taken': ['لم يعد هذا الوقت متاحًا. اختر غيره.', 'That time is no longer free. Choose another.'],
  'notice-too-short': [
    'صار هذا الوقت أقرب مما يقبله المستشار. اختر غيره.',
    'That time is too soon for the advisor. Choose another.',
  ],
  'booking-too-late': [
    'فات أوان حجز هذا الوقت. اختر غيره.',
    'It is too late to book that time. Choose another.',
  ],
  'booking-overlap': [
    'للطالب استشارة أخرى في هذا الوقت. اختر غيره.',
    'The student has another consultation then. Choose another time.',
  ],
  'synonym-finds-nothing': [
    'لا يجد البحث شيئًا بهذا الاسم. اكتب الاسم كما يظهر في البوابة.',
    'Search finds nothing by that name. Type the name as the portal shows it.',
  ],
  'too-few-attempts': [
    'عدد من أجابوا في هذه الفئة لا يكفي لجدول معايير.',
    'Too few people in this group have taken the scale for a norm table.',
  ],
  'adults-only': [
    'لا يُعيَّن مستشارًا أو أخصائيًا من هو دون 18 سنة، ولا طالب لم يذكر تاريخ ميلاده في ملفه. تحقق من البريد.',
    'Nobody under 18 can be a consultant or a counsellor, nor a student whose profile has no birth date. Check the address.',
  ],
  'other-school': [
    'هذا الحساب معتمد في مدرسة أخرى. اسحب ذلك الاعتماد أولًا.',
    'This account is approved for another school. Withdraw that first.',
  ],
  'no-such-account': [
    'لا يوجد حساب مفعَّل بهذا البريد. اطلب من صاحبه أن يسجّل في البوابة أولًا.',
    'No activated account has this address. Ask the person to sign up on the portal first.',
  ],
} satisfies Partial<Record<ErrorCode, Pair>>;

const isKnown = (code: string): code is keyof typeof WORDS => code in WORDS;

export function useErrorText(): (error: Failure) => string {
  const t = useWords(WORDS);
  return useCallback(
    ({ code, requestId = '' }) => t(isKnown(code) ? code : 'unexpected', { requestId }),
    [t],
  );
}
