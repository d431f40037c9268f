// Phrases that change what a reply says, within its intent.
import { Concept } from '../distress/concept';

export const WHEN = new Concept(
  'when, dates?, deadline, last day, calendar, started',
  'أي يوم, بدأ, تقويم, متى, موعد, مواعيد, تاريخ, آخر يوم',
);

/** Income and disability, which never go to a language model. */
export const AUDIENCE = new Concept(
  'social (security|welfare|protection), (low|limited) income, poor, orphan*',
  'ضمان, (ال)?دخل* (ال)?(محدود|ضعيف|قليل), محدودة? الدخل, حماية (ال)?اجتماعية, فقير*, معسر*, يتيم*',
);

/** Words that ask for a course, and do not say in what. */
export const ANY_COURSE = new Concept(
  'courses?, free, online, learn*, train*, certif*, skills?, short, improve, better, develop, summer, holidays?, evenings?, beginners?, basics?, prepar*, workshops?, recommend, give, have, you, your, there, available, time, zero, scratch, seekers?, lessons?, program(me)?s?',
  'دور(ة|ات*), لطلاب, مدارس, شهر, أسبوع, فيديوهات, دروس, يقوي*, كورس*, مساقا?, مجان*, أونلاين, [أت]?تعلم, [أت]?تدرب, تدريب*, شهاد*, احترافي*, معتمد*, مهار*, [أت]طور, تطوير, [أت]قوي*, [أت]حسن, صيف*, إجازة, مبتدئ*, أساسيات, مقدمة, ورش*, برنامج, قصير*, عندكم, لديكم, [تي]توفر, متوفر*, طالب*, طلاب*, حادي, عاشر, ثاني, عشر, [تي]نفع*, [تي]فيد*, موجود*, منزل, بيت, جديد*, [أت]كتسب, متاح*, رشح, آخذ, فاضي*, باحثين, نفسي, الصفر',
);

export const ABROAD = new Concept('abroad, overseas, external, countries', 'خارج*, برا, برع, دول');
export const AT_HOME = new Concept('internal, private, local', 'داخلي*, خاصة');
export const VOCATIONAL = new Concept('vocational, diploma', 'مهني(ة)?, دبلوم');
export const LITTLE_STUDY = new Concept(
  '(without|no|dont need) _(degree|college|university)',
  '(بدون|بلا|دون|ما يبالها|ما يبا|(ما|لا) [يت]حتاج) _(شهادة|دراسة|جامعة)',
);

export const PUBLIC = new Concept(
  '(government|govt|public|state) (colleges?|universit*|unis?|ones?|only)',
  'حكومي(ة)?',
);
export const PRIVATE = new Concept('private', '(جامع|كلي)* (ال)?خاصة, الخاصة');
export const OVERSEAS = new Concept(
  'abroad, overseas, outside oman',
  'الخارج, خارج (عمان|السلطنة), خارجية, (برا|برع) (?!مسقط)',
);
export const IN_OMAN = new Concept('inside oman, in oman only', 'داخل (عمان|السلطنة)');
export const DIPLOMA = new Concept('diplomas?', 'دبلوم(ات)?');
export const BACHELOR = new Concept('bachelors?, bsc', 'بكا?ل[او]?ريوس');
export const COLLEGES = new Concept(
  'colleges, universities, (which|what) (college|university)',
  'كليات, جامعات, مؤسسات (ال)?تعليم*, معاهد, أي (كلية|جامعة)',
);

/** Who would study. A brother or a sister may be named only for comparison. */
export const GENDER = {
  female: new Concept(
    'my daughter, girls?, females?, wom[ae]n, ladies',
    'بنتي, ابنتي, بنت, بنات, إناث, طالبة, طالبات, حريم, نساء, مرأة',
  ),
  male: new Concept('my son, boys?, males?', 'ولدي, ابني, أولاد, ذكور'),
};

/** What a programme may ask for besides marks. */
export const FURTHER = {
  interview: new Concept('interviews?', 'مقابل(ة|ات), انترفيو'),
  exam: new Concept(
    '(entrance|entry|admission|aptitude) (exams?|tests?)',
    '(اختبار|امتحان)* (ال)?(قبول|قدرات), واختبار, (فيها?|لها?|يبالها?) اختبار',
  ),
  english: new Concept('ielts, toefl, english test', 'آيلت[سز], توفل, اختبار (ال)?(لغة|إنجليزي)'),
  medical: new Concept(
    'medical (test|exam|check)*, height, tall, weight, eyesight, glasses, fitness, colou?r blind*',
    'فحص*, طول(?!ه), طولي, وزن*, نظر, نظار*, لياقة, عمى (ال)?ألوان',
  ),
};
export const AGE = new Concept('age, how old', 'عمر, السن');
export const HOW_LONG = new Concept(
  'how (long|many years), (less|fewer|more) years, duration, shorter, longer',
  'أقصر, أطول (دراسة|مدة), كم (سنة|سنوات|عام|مدة), مدة, جم سنة',
);
export const WHICH_IS_BETTER = new Concept(
  'better, best, should i, choose, easier, harder',
  'أحسن, أفضل, أنسب, أختار, أسهل, أصعب, تنصح*',
);
export const AUTOMATION = new Concept(
  'ai, artificial, robots?, chat ?gpt, automat*, replace*, disappear*, machines?',
  'ذكاء, روبوت*, أتمتة, آلات, جي بي تي, [يت]ختفي, [يت]نقرض, يستغن*',
);
export const WORKPLACE = new Concept(
  'where, who (will )?(employ|hire)*, employers?',
  'وين, أين, هين, جهات, أماكن',
);
export const THANKS = new Concept(
  'thanks?, thx, bye, goodbye, ok(ay)?',
  'شكرا?, مشكور*, تسلم*, ما قصرت*, جزاك*, يعطيك*, بارك, مع السلامة, باي, تمام',
);
export const NEAR = new Concept('near*, close, around', 'قريب*, أقرب, جنب*, عندنا, منطقتي, محافظتي, ولايتي');
export const SCHOLARSHIP = new Concept('scholarships?, grants?', 'بعث(ة|ات), منح(ة)?, ابتعاث');
export const ARTS_ONLY = new Concept(
  '(arts|literary|humanities) (stream|track|subjects), no science',
  'أدبي(ة)?',
);
/** Asks for the whole of a subject, and no point within it. */
export const OVERVIEW = new Concept(
  'how _work*, explain*, what is (heac|unified), understand, about',
  'كيف _([يت]عمل|[يت]مشي|[يت]شتغل|نظام*|[يت]تم|طريق*), اشرح*, فهم*, فاهم*, (يعني|هو|سالفة|معنى) (ال)?(قبول|فرز), معلومات, آلية',
);
export const NEEDED = new Concept(
  'need*, must, requir*, without, have to',
  'لازم*, ضروري*, [أيت]حتاج*, بدون, [يت]شترط*, يبال*',
);
export const STUDY_MODE = new Concept(
  'evenings?, part time, online, distance, weekends?',
  'مسائي*, جزئي*, عن بعد, أونلاين',
);
export const STUDY_LANGUAGE = new Concept(
  '(taught|teach*|study|studied|classes|lectures) _in (english|arabic), language of (study|instruction|teaching)',
  'لغة (ال)?(دراسة|تدريس), (دراس*|[يت]درس*|تدريس*) _(بالعربي*|بالإنجليزي*|باللغة)',
);
export const DIFFICULTY = new Concept(
  'hard(er|est)?, difficult*, eas(y|ier|iest), tough',
  'صعب(ة)?, أصعب, صعوبة, سهل(ة)?, أسهل',
);
export const CAMPUS_LIFE = new Concept(
  'hostels?, dorm*, accommodation, housing, mixed, transport, accredited, recogni[sz]ed, rank*',
  'سكن*, مختلط*, اختلاط, نقليات, مواصلات, معترف*, تصنيف*',
);
export const SIMILAR = new Concept(
  'similar, alternatives?, something like, related',
  '[يت]شبه*, مشابه*, شبيه*, بدائل, بدايل, بديل*, شي مثل*, قريب(ة)? من(ه|ها)',
);
export const DRAWBACKS = new Concept(
  'bad sides?, downsides?, disadvantages?, pros, cons, stress*, tiring, hours, shifts?',
  'عيوب*, سلبيات*, مميزات*, متعب(ة)?, دوام*, مناوبات, شفتات',
);
export const STILL_STUDYING = new Concept(
  '(first|second|third|1st|2nd|3rd|foundation) year, (im|am) (an? )?_student, im studying',
  'سنة (ال)?(أولى|ثانية|ثالثة|تأسيسي*), أنا طالب(ة)?, (أحول|أغير) تخصصي',
);
export const TECHNICIAN = new Concept('technicians?', 'فني');
export const ENGINEER = new Concept('engineers?', 'مهندس');
