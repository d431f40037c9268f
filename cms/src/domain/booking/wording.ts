import type { Period, Side } from '../../shared/consultations';
import { formatterFor } from '../../shared/format';
import type { Locale } from '../../shared/locales';

type Words = Record<Locale, [title: string, sentence: string]>;

interface Announcement extends Partial<Record<Side, Words>> {
  /** Whether the mail updates the reader's calendar. */
  invitation: boolean;
}

const cancelled = (ar: string, en: string): Words => ({
  ar: ['أُلغيت الاستشارة', ar],
  en: ['Consultation cancelled', en],
});

const cancelledByReader = cancelled(
  'ألغيت هذه الاستشارة، وأبلغنا الطرف الآخر.',
  'You cancelled this consultation, and the other person has been told.',
);

const cancelledByPortal = cancelled(
  'ألغت البوابة هذه الاستشارة لأن أحد طرفيها لم يعد متاحًا.',
  'The portal cancelled this consultation, because one of its two people is no longer available.',
);

const edited: Words = {
  ar: ['عُدّلت تفاصيل الاستشارة', 'تغيّرت تفاصيل هذه الاستشارة، وبقي موعدها كما هو.'],
  en: ['Consultation details changed', 'The details of this consultation changed. Its time is the same.'],
};

const newTime: Words = {
  ar: ['موعد جديد ينتظر موافقتك', 'نُقلت الاستشارة إلى هذا الموعد.'],
  en: ['A new time needs your approval', 'The consultation was moved to this time.'],
};

const reminder: Words = {
  ar: ['اقترب موعد استشارتك', 'تبدأ الاستشارة قريبًا. انضم إليها من صفحتها في المنصة.'],
  en: ['Your consultation starts soon', 'The consultation starts soon. Join it from its page in the portal.'],
};

/** Who hears of each event, and in what words. */
const ANNOUNCEMENTS = {
  requested: {
    invitation: true,
    student: {
      ar: ['تم حجز استشارتك', 'تم حجز استشارتك، يرجى انتظار الموافقة. الموعد محفوظ لك إلى أن يرد المستشار.'],
      en: [
        'Your consultation has been booked',
        'Your consultation has been booked, please wait for approval. The time is held for you until the advisor answers.',
      ],
    },
    advisor: {
      ar: ['طلب استشارة جديد', 'وصلك طلب استشارة ينتظر موافقتك أو اعتذارك.'],
      en: ['New consultation request', 'A request is waiting for you to approve or decline it.'],
    },
  },
  confirmed: {
    invitation: true,
    student: {
      ar: [
        'تأكّدت استشارتك',
        'وافق المستشار على موعدك. يمكنك مراسلته من الآن، والانضمام من صفحة الاستشارة في موعدها.',
      ],
      en: [
        'Your consultation is confirmed',
        'The advisor approved your time. You can write to them now, and join from the consultation’s page when it starts.',
      ],
    },
    advisor: {
      ar: ['تأكّدت الاستشارة', 'وافقت على هذه الاستشارة وأبلغنا صاحب الطلب.'],
      en: ['Consultation confirmed', 'You approved this consultation, and the student has been told.'],
    },
  },
  declined: {
    invitation: true,
    student: {
      ar: ['اعتذر المستشار عن الموعد', 'تعذّر على المستشار قبول طلبك. يمكنك حجز موعد آخر.'],
      en: [
        'Your request was declined',
        'The advisor could not take your request. You can book another time.',
      ],
    },
    advisor: {
      ar: ['اعتذرت عن طلب استشارة', 'أبلغنا صاحب الطلب بالسبب، وعاد الموعد متاحًا.'],
      en: ['Request declined', 'The student has been told why, and the time is free again.'],
    },
  },
  expired: {
    invitation: true,
    student: {
      ar: ['انتهت مهلة طلبك', 'نأسف، لم يرد المستشار في الوقت المحدد. يمكنك حجز موعد آخر.'],
      en: [
        'Your request has expired',
        'Sorry, the advisor did not answer in time. You can book another time.',
      ],
    },
    advisor: {
      ar: ['انتهت مهلة طلب استشارة', 'بقي هذا الطلب دون رد حتى انتهت مهلته.'],
      en: ['A request has expired', 'This request was not answered in time.'],
    },
  },
  rescheduled: {
    invitation: true,
    student: {
      ar: ['تغيّر موعد استشارتك', 'الموعد الجديد محفوظ لك، يرجى انتظار الموافقة عليه.'],
      en: ['Your consultation was moved', 'The new time is held for you. Please wait for its approval.'],
    },
    advisor: newTime,
  },
  reassigned: {
    invitation: true,
    student: {
      ar: [
        'نُقلت استشارتك إلى مستشار آخر',
        'نقلت إدارة البوابة استشارتك إلى هذا المستشار والموعد، وهي تنتظر موافقته. لن يرى شيئًا من ملفك حتى تشاركه من صفحة الاستشارة، ومنها يمكنك تغيير الموعد أو إلغاؤه.',
      ],
      en: [
        'Your consultation was moved to another advisor',
        'The portal’s staff moved it to this advisor and time, and it waits for approval. They see nothing of your profile until you share it on the consultation’s page, where you can also change the time or cancel.',
      ],
    },
    advisor: newTime,
  },
  'moved-away': {
    invitation: true,
    advisor: cancelled(
      'نُقلت هذه الاستشارة إلى مستشار آخر.',
      'This consultation was moved to another advisor.',
    ),
  },
  edited: { invitation: true, student: edited, advisor: edited },
  'cancelled-by-student': {
    invitation: true,
    student: cancelledByReader,
    advisor: cancelled('ألغى صاحب الطلب هذه الاستشارة.', 'The student cancelled this consultation.'),
  },
  'cancelled-by-advisor': {
    invitation: true,
    student: cancelled(
      'ألغى المستشار هذه الاستشارة. يمكنك حجز موعد آخر.',
      'The advisor cancelled this consultation. You can book another time.',
    ),
    advisor: cancelledByReader,
  },
  'cancelled-by-system': { invitation: true, student: cancelledByPortal, advisor: cancelledByPortal },
  displaced: {
    invitation: true,
    student: {
      ar: [
        'استشارتك تحتاج إلى موعد جديد',
        'نأسف، يتعذّر على المستشار لقاؤك في هذا اليوم. افتح الاستشارة لتأخذ موعدًا آخر، وسيبقى ما كتبته كما هو.',
      ],
      en: [
        'Your consultation needs a new time',
        'Sorry, the advisor cannot meet on this day. Open the consultation to take another time. What you wrote is kept.',
      ],
    },
    advisor: cancelled(
      'أغلقت هذا اليوم، ودعونا صاحب الطلب إلى اختيار موعد آخر.',
      'You closed this day, and the student has been asked to take another time.',
    ),
  },
  'displaced-by-holiday': {
    invitation: true,
    student: {
      ar: [
        'استشارتك تحتاج إلى موعد جديد',
        'صار هذا اليوم إجازة رسمية. افتح الاستشارة لتأخذ موعدًا آخر، وسيبقى ما كتبته كما هو.',
      ],
      en: [
        'Your consultation needs a new time',
        'This day has become a holiday. Open the consultation to take another time. What you wrote is kept.',
      ],
    },
    advisor: cancelled(
      'صار هذا اليوم إجازة رسمية، ودعونا صاحب الطلب إلى اختيار موعد آخر.',
      'This day has become a holiday, and the student has been asked to take another time.',
    ),
  },
  'displaced-by-staff': {
    invitation: true,
    student: {
      ar: [
        'استشارتك تحتاج إلى موعد جديد',
        'ألغت البوابة هذا الموعد لأن المستشار لم يعد متاحًا. افتح الاستشارة لتأخذ موعدًا مع مستشار آخر، وسيبقى ما كتبته كما هو.',
      ],
      en: [
        'Your consultation needs a new time',
        'The portal cancelled this time, because the advisor is no longer available. Open the consultation to take a time with another advisor. What you wrote is kept.',
      ],
    },
    advisor: cancelledByPortal,
  },
  'offers-changed': {
    invitation: false,
    student: {
      ar: [
        'تغيّرت المواعيد المعروضة عليك',
        'لم يعد أحد المواعيد التي حفظناها لك متاحًا. افتح الاستشارة لتأخذ موعدًا آخر.',
      ],
      en: [
        'The times offered to you have changed',
        'A time that was held for you is no longer available. Open the consultation to take another.',
      ],
    },
  },
  reminder: { invitation: false, student: reminder, advisor: reminder },
  planned: {
    invitation: false,
    student: {
      ar: ['خطة عملك جاهزة', 'كتب لك المستشار خطواتك التالية، وتجدها في صفحة الاستشارة.'],
      en: [
        'Your action plan is ready',
        'Your advisor wrote down your next steps. They are on the consultation’s page.',
      ],
    },
  },
  completed: {
    invitation: false,
    student: {
      ar: ['اكتملت استشارتك', 'شكرًا لحضورك. تبقى المحادثة مع مستشارك مفتوحة أسبوعين لأسئلة المتابعة.'],
      en: [
        'Your consultation is complete',
        'Thank you for coming. The conversation with your advisor stays open for two weeks, for follow-up questions.',
      ],
    },
  },
  'no-show': {
    invitation: false,
    student: {
      ar: ['فاتك موعد الاستشارة', 'افتقدناك في الموعد. يمكنك حجز موعد آخر متى شئت.'],
      en: ['You missed your consultation', 'We missed you. You can book another time whenever you like.'],
    },
  },
} satisfies Record<string, Announcement>;

export type BookingEvent = keyof typeof ANNOUNCEMENTS;

export const announcementOf = (event: BookingEvent): Announcement => ANNOUNCEMENTS[event];

export const WAITING_WORDS = {
  opening: {
    ar: ['توفّر موعد للاستشارة', 'جاء دورك في قائمة الانتظار. الموعد غير محجوز لك، فبادر إلى حجزه.'],
    en: [
      'A consultation time has opened',
      'It is your turn on the waiting list. The time is not held, so book it soon.',
    ],
  },
  ended: {
    ar: ['انتهى انتظارك في القائمة', 'أبلغناك بثلاثة مواعيد ولم تحجز. يمكنك الانضمام من جديد متى شئت.'],
    en: [
      'You have left the waiting list',
      'We told you of three times, and none was booked. You can join again.',
    ],
  },
} satisfies Record<string, Words>;

export const LABELS = {
  ar: {
    consultation: 'استشارة',
    time: 'الموعد',
    student: 'صاحب الطلب',
    advisor: 'المستشار',
    field: 'المجال',
    type: 'النوع',
    chat: 'محادثة نصية',
    video: 'مكالمة فيديو',
    subject: 'الموضوع',
    reason: 'السبب',
    open: 'عرض الاستشارة',
    book: 'احجز الموعد',
    offer: 'موعد محفوظ لك',
  },
  en: {
    consultation: 'Consultation',
    time: 'When',
    student: 'Student',
    advisor: 'Advisor',
    field: 'Field',
    type: 'Type',
    chat: 'Chat',
    video: 'Video call',
    subject: 'Subject',
    reason: 'Reason',
    open: 'View the consultation',
    book: 'Book this time',
    offer: 'Held for you',
  },
} satisfies Record<Locale, Record<string, string>>;

export function describeTime({ startsAt, endsAt }: Period, locale: Locale, timeZone: string): string {
  const format = formatterFor(locale, timeZone);
  return `${format.day(startsAt)} · ${format.time(startsAt)} – ${format.time(endsAt)} (${format.zone()})`;
}
