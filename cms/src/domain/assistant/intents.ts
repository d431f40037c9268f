// What can be asked, each with the phrases that point to it. `Concept` explains how they are written.
import { Concept } from '../distress/concept';
import { asLatinArabic } from '../latin-arabic';
import type { Script, Token } from './tokens';

// prettier-ignore
export const CUES = {
  'stop-using-record': new Concept(
    '(stop|dont|do not|never) (using|use) my (marks|results|record|data|grades), forget my (marks|results), withdraw my (consent|agreement)',
    '(لا|ما أبا|ما أريد) (تستخدم|تستعمل) (درجاتي|نتائجي|بياناتي|نتيجتي), (توقف|وقف) _(درجاتي|نتائجي), (اسحب|ألغي) موافقتي'),
  interview: new Concept('inter?view*, tell me about yourself, recruiter, panel', 'مقابل(ة|ات)*, انترفيو, لجنة التوظيف, عن نفسك, نقاط (ال)?(ضعف|قوة)*, [أب]قابل, انطباع*, [يب]سألون*, سألوني'),
  disability: new Concept(
    'blind, deaf, disab*, wheelchair, dyslexi*, autis*, adhd, low vision, hearing (aid|loss|problem)s?, hard of hearing, impair*, special needs, cant (see|hear|walk), stutter*, stammer*, partially sighted, braille, crutch*, amput*, sign language, epilep*, paralys*',
    'كفيف*, مكفوف*, إعاق*, معاق*, أصم, صماء, الصم, ضعيفة? (ال)?(سمع|بصر|نظر), ضعف (ال)?(سمع|بصر|نظر), (نظري|سمعي|بصري) ضعيف, كرسي متحرك, عسر (ال)?قراءة, توحد, ذوي (الهمم|الاحتياجات), صعوبات (ال)?تعلم, تأتأة, شلل, فرط (ال)?حركة, عمى, برايل, عكاز*, سماعة طبية, بطء (ال)?تعلم, أعمى, عمياء, المكفوفين, ذوات (ال)?(احتياجات|همم), لغة (ال)?إشارة, ضعاف, ما [أيت](سمع|شوف|مشي), صرع, متلازمة, مقعدة'),
  'lost-job': new Concept(
    'laid off, layoff*, fired, sacked, redundan*, terminat*, lost my (job|work), let me go, not renewed, company (closed|shut), job security, downsiz*, out of work, jobless, dismissed, let _go, losing my job, contract (ended|finished)',
    'مسرح(ة|ين)?, سرحون*, تسريح, تسرحت, فنش*, تفنيش, تفنشت, طردون*, انطردت, فصلون*, انفصلت, استغن*, (فقدت|خسرت) (عملي|وظيفتي|شغلي), (أنهيت|أ?نهوا?|إنهاء|انتهى) (خدم*|عقد*), ما جددوا?, (سكرت|أغلقت|أفلست) الشركة, الأمان الوظيفي, (ال)?استغناء, أفلست, طلعو(ني|ه|ها|نا) من, مشون(ي|ا), فصل تعسفي, خسارة (عمل*|وظيف*), طيرون*, وقفون*, (المصنع|الشركة|المحل) (وقف*|سكر*|قفل*), نهاية (ال)?خدمة'),
  'no-seat': new Concept(
    'no (offer|seat|place)s?, (not|didnt|wasnt|never) (get |got )?(any |a |an )?(accepted|admitted|offer|seat|place), rejected, failed, repeat (grade|the year), resit, retake grade, dropped out, didnt pass, nobody accepted, not (placed|selected), without a seat, my name (didnt|isnt|is not)',
    '(ما|لم) (حصلت?|أحصل|يحصل|تحصل|طلع|جاني|ياني|جاها|جاه|لقيت) _(مقعد|قبول|عرض), (ما|لم) (ا?نقبلت?|أقبل|يقبل|قبلون*|نجحت?|أنجح), رسبت?, راسب*, سقطت, انرفض*, (أعيد|إعادة|يعيد) (الثاني|السنة|الدبلوم|الصف), بدون مقعد, (ما ?|م)حد قبل*, طحت, (ما|لم) (طلع|يظهر) اسم*, دور ثاني, ولا (رغبة|عرض|مقعد), غير مقبول*, رفضت, دون (مقعد|قبول), ما (شي|في) (عرض|مقعد|قبول), ما (حصلت?|لقيت) مكان, ما طلع ل(ي|ه|ها)'),
  'not-held-pay': new Concept(
    'salar*, wages?, earn*, income, (best|high|highest|well|good) pa(id|ying), pays? (good|well|more), get paid, how much _makes?, the pay, money, make a month, rials?, omr',
    'راتب*, رواتب*, معاش*, [يت]ستلم*, [يت]تقاض*, [يت]كسب, (متوسط|كم|أعلى) دخل*, دخله*, أجور, أجر, فلوس*, كم يعطون*, مربح*, [يت]قبض, ريال, علاو*, دخلا, مرتب(ات|ه)?, آخر الشهر'),
  'not-held-fees': new Concept('fees?, tui?tions?, charges, costs?, cheap*, expensive, price, afford, charge, credit hour, per (semester|term), instal?ments?, self funded', 'رسوم, تكلف*, تكاليف, [يت]كلف*, سعر, أسعار, غالية?, أرخص, رخيص*, أقساط, بكم, كلفة, قسط, [أيتب]دفع, الترم, (ع|على) حسابي, مصاريف, [يت]خسرني'),
  'not-held-cutoffs': new Concept(
    'cut ?offs?, how many (seats|students|places), number of seats, last year*, lowest _(accepted|admitted), how competitive, intake, acceptance rate, clos(e|ed|ing) (at|average|score|higher|lower), stop(ped)? at, last (accepted|admitted|student)',
    '(كم|عدد) (ال)?(مقعد|مقاعد|طالب), (آخر|أقل|أدنى) _(انقبل*|قبل|قبلوا?|مقبول*), (السنة|العام) (الماضي*|اللي طاف*|اللي فات*), النسب _[يت]?(تنزل|ترتفع|بتنزل|بترتفع), وقف*, كم ياخذون, سكر* على, على كم, نسب القبول, المنافسة, ب?[يت]?سكرت? _كم, ب[يت](سكر|وقف|نزل|رتفع), آخر (معدل|نسبة|واحد), كم كرسي, [يت]ستوعب, الدفعة, لين كم, الحدود'),
  'not-held-vacancies': new Concept('vacanc*, hiring, openings?, recruiting, jobs? available, job (posts?|ads?), recruitment, latest jobs, jobs today, announc*', 'شاغر*, شواغر, فاتحين, يوظفون, إعلان* _(ال)?(وظائف|توظيف), دبر لي, وظائف (متاحة|حاليا|الحين), نزلت? وظائف, [يت]وظف (الحين|هالأيام|حاليا), مطروحة, أعلنت?, توظيف'),
  'where-to-apply': new Concept(
    'where _apply, intern*, job (sites?|portals?|search|seeker), find (a )?(job|work), unemployed, ministry of labou?r, looking for (a )?(job|work), look for (work|a job), get hired, apply (for|to) _jobs?, employers?, job fair, just graduated',
    '(وين|أين|هين) _(أقدم|أتقدم|أرسل|أدور), باحثة? عن عمل, عاطل*, وزارة العمل, طلبات التوظيف, (أدور|أحصل|ألقى|أبحث عن) (شغل|وظيفة|عمل), مقرون, تدريب (عملي|صيفي), الحصول على (عمل|وظيفة), أقدم _(شغل|وظيفة|وظائف), أوراقي, مواقع (ال)?توظيف, أتوظف, معرض (ال)?(وظائف|توظيف)'),
  cv: new Concept('cvs?, resumes?, cover letter, linkedin, references, career objective, portfolio', 'سيرة*, سيرتي, سي في, سيفي*, cv, لينكد*, الهدف الوظيفي, مؤهلاتي, خطاب تعريف*'),
  'start-business': new Concept(
    '(own|start|starting|open|small) _(business|shop|company|cafe|store), startup, entrepreneur*, freelanc*, business idea, riyada, register a company, my own boss, sell*, side hustle, business plan, self employ*, my products?',
    'مشروع*, ريادة, رائدة? أعمال, سجل تجاري, (أفتح|تأسيس|أأسس) (محل|شركة|مؤسسة|متجر|كوفي|مطعم|صالون), تجارة خاصة, عمل حر, دراسة جدوى, تمويل, [أيت]تاجر*, رأس مال, براند, متجر, أبيع, لحسابي, مدير نفسي, منتجاتي, ترخيص, ب?أ?فتح (لي|شي), ب?أسعر'),
  'family-pressure': new Concept(
    '(my )?(parents?|father|dad|mother|mom|mum|family) _(wants?|forc*|insist*|refus*|against|push*|wont|says?), convince, at home wants?, disagree*, not allow*, (uncle|brother|husband)s? _(wants?|forc*|refus*|against|says?), without asking me',
    '(أهلي|أبوي|أبويه|أبي|أمي|والدي|والدتي|أسرتي|عائلتي|الوالد) _(يبا*|يبون*|يبغ*|تبا*|تبغ*|[يت]ريد*|[يت]رفض*|رافض*|[يت]جبر*|مصر*|[يت]ضغط*|[يت]عارض*|غاصب*|حالف*|راضي*|مقتنع*|موافق*), أقنع*, عيب, والداي, (ما|لا) [يت]خل(وني|يني|يها), ما [يت]رض(ى|ون), (عمي|عمامي|أخوي|إخواني|زوجي|خالي) _(يبا*|يبون*|رافض*|مانع*|راضي*|تدخل*), ضاغط*, غاصب*, مانعني, رغبة (عائلتي|أهلي|والدي|أبي)'),
  scholarships: new Concept('scholarships?, funded, abroad, grants?, sponsor*, overseas', 'بعث(ة|ات), ابتعاث, [أيت]بتعث, منح(ة)?, برع, برا, الخارج, حساب (الحكومة|الوزارة|الدولة), الضمان, الدخل المحدود, مبتعث*, [يت]تكفل, يدفع عني'),
  booking: new Concept(
    'book*, appointment, advis[oe]rs?, counsell?ors?, consultation, (talk|speak|chat) (to|with), real person, human, expert, one to one, call me, specialist meeting, schedule _(meeting|session)',
    '[أين]?حجز*, موعد* مع, موعد(ي|ها), استشار*, مستشار(ة|ين)?, (أكلم|أتكلم|أتحدث|أتواصل) _(حد|أحد|شخص|مرشد*|مختص*), أخصائية? (ال)?توجيه, جلسة*, رأي خبير, (ال|لل)مرشد (ال)?مهني, مكالمة, موجه, (ال|لل)?مرشد(ة)? (ال)?(أكاديمي|فاضي*), أقرب موعد, المرشدة'),
  'portal-help': new Concept(
    'pas?word, log ?in, sign (in|up), account, darbi, (this|the) (site|portal|website|app), class code, join _class, privacy, my data, favou?rites?, print, font, activation, username, profile, not loading, button, verif*, e ?mail, notifications?, dark mode',
    'كلمة (السر|المرور), باسو*, الرقم السري, حسابي?, (ال)?(موقع|منصة|بوابة|تطبيق), دربي, كود, رمز الصف, بياناتي, المفضلة, أطبع, الخط, تفعيل, تسجيل الدخول, الصفحة, زر, ملفي, إيميل*, اسم المستخدم, (ال)?رابط, إشعارات, المقياس, أكاونت'),
  'admission-year': new Concept(
    'heac, allocation, trial, rounds?, foundation, choices, (accept|reject|decline|confirm) _(offer|seat), defer*, deadline, registration, competitive',
    'القبول الموحد, فرز, فروز, رغب(ة|ات)*, تأسيسي*, فاونديشن, تجريبي, تنافسي, [أا]أ?كد, تأكيد, تأجيل, عرض, (موعد|مواعيد|يفتح|يبدأ|ينتهي|يسكر) التسجيل, تظلم, إساءة الاختيار'),
  courses: new Concept('courses?, learn*, tutorials?, workshops?, certificat*', 'دور(ة|ات), كورس*, مساق*, أتعلم, تعلم, أقوي, ورشة, شهاد(ة|ات) (مهنية|احترافية)'),
  'study-skills': new Concept(
    'revis*, memoris*, focus, concentrat*, procrastinat*, study (tips|plan|schedule|better), time ?table, (raise|improve) my (marks|grades|average), finals, exams?, studying, homework, notes, distract*, lessons',
    '[أيت]ذاكر, مذاكرة, أركز, تركيز, جدول*, (أرفع|أحسن) (نسبتي|معدلي|درجاتي), أنظم وقتي, تنظيم (ال)?وقت, أراجع, مراجعة, تسويف, امتحانات, الاختبارات, (ال)?منهج, أحفظ, الحفظ, تركيز*, [أت]سرح, واجبات*, دروسي, الحصة, ملخص*, تلخيص, تدوين, متراكم*, أنسى'),
  'future-of-job': new Concept(
    'future, in demand, demand, worth it, replace*, saturated, outlook, 2040, automat*, disappear*, job market, growing, too many, prospects?, scope, promising, 20[3-5][05], obsolete, dying, still (be )?(needed|exist)',
    'مستقبل(ه|ها)?, متشبع*, تشبع, سوق العمل, مطلوبة?, عليه* طلب, 2040, [يت]نقرض, [يت]ختفي, [يت]حل محل, بياخذ, إقبال, واعد*, مضمون(ة)? الوظيفة, بطالة, أتمتة, زوال, مهددة?, [بسيت]+نقرض, س[يت](تغير|ؤثر|ختفي|خلق), بعد (عشر|خمس|عشرين) سن*'),
  'change-career': new Concept(
    'switch*, (change|changing) _(careers?|jobs?|field), career (change|break), move (to|into|from), transition*, (sick|tired|bored) of, next step, retired, promotion, retrain*, quit*, resign*, hate my job, stuck in, years in, career shift, second career, want out, leave (my )?(job|teaching|nursing)',
    '(أغير|تغيير|أبدل) (مجال*|مهنت*|وظيفت*|شغل*|مسار*|المهنة|المجال), أتحول, أنتقل, الانتقال, مليت, طفشت, متقاعد*, ترقية, الخطوة (الجاية|التالية), انقطاع, اشتغلت, خبرة, (أترك|ترك) (شغل*|عمل*|وظيفت*), أستقيل, شغلة ثانية, خبرتي, بدال(ه|ها), البديل, المهنة التالية, أنقل, أبدل (مهن*|شغل*)'),
  compare: new Concept(
    'compar*, diff?e?r*, vs, versus, (which|whats) (is |one is )?(better|easier|harder), same (as|thing)',
    'فرق, [يت]فرق, قارن*, مقارنة, أيهما?, اختلاف, [يت]ختلف, (محتارة?|أتردد|مترددة?) بين, نفس الشي, غير عن, بينهم*'),
  'subjects-for-career': new Concept(
    '(which|what) (school )?(subjects?|electives?), electives?, subjects? (for|do|should|to|needed), do i need, compulsory, grade 1[01], should i (take|pick|drop)',
    'مواد, أختار, اختيارية, (صف )?(ال)?عاشر, [يت]حتاج, أحتاج, لازم, موادي, (ال)?حادي عشر, ضروري*'),
  'entry-conditions': new Concept(
    'requir*, conditions?, criteria, minimum, prerequisites?, what (marks|grades|average|percentage), entrance (exam|test), asks? for, admission rules, age limit, height, medical test, ielts',
    'شروط*, اشتراطات, متطلبات*, يطلبون, المطلوب, كم [يت]با*, كم (ال)?(نسبة|معدل), (كم|شكثر|جم) لازم, الحد الأدنى, اختبار (قبول|قدرات), للإناث, للذكور, من كم, [يت]شترط, (ال)?(معدل|نسبة) (ال)?(لازم*|مطلوب*), (حد|شرط) (ال)?(عمر|طول), (عمر|طول) (محدد|معين), فحص طبي, [أا]يلتس, شرط, مشروط*, يطلبو, المتقدم'),
  eligibility: new Concept(
    'eligible, qualify, enough, accept*, chances?, get (me )?in(to)?, can i (study|enter|join|do|apply), am i ok',
    '[يت]قبل*, أنقبل, [يت]كفي*, [يت]نفع*, [يت]ؤهل*, مؤهلة?, [يت]دخلني, ياخذون*, (أقدر|أستطيع|أروم|يمكنني) (أدخل|أدرس|دخول|دراسة|أسجل), يحق, في أمل, فرصة, [يت]ضبط'),
  'what-average-opens': new Concept(
    'options?, what can (i|he|she) (study|do|take|get), (which|what) (majors|programmes|programs|colleges)',
    'خيارات*, متاح*, (وش|إيش|شو|مو|ماذا) (أدرس|أدخل|أسجل|يطلع|يجيني|يفتح|أقدر), [يت]وديني, التخصصات'),
  'where-to-study': new Concept(
    'w(h)?ere _(study|offered), (which|what) (universit*|colleges?|unis?), colleges?, universit*, offers?, teach(es)?',
    '(وين|أين|هين) _(أدرس|[يت]درس*|تخصص|أحصل|ألقى), أدرس _(وين|هين), جامع(ة|ات), كلي(ة|ات), معاهد, مؤسسات, [يت]طرح, أماكن'),
  'major-leads-to': new Concept(
    'graduates?, degree, (jobs|careers) (for|with|after|in), work as what, after',
    'خريج*, متخرج*, (مجالات|فرص) (ال)?عمل, وظائف*, [أيت]توظف, (وين|أين|مو|وش|إيش|شو) _[أيت](شتغل|عمل|طلع), بكالو?ريوس, شهادة, مخرجات, مجالات(ه|ها), وظايف(ه|ها)?'),
  'subject-leads-to': new Concept('leads? to, doors?, good at, subject, jobs (that )?use', 'مادة, [يت]ودي, [يت]وصل*, [يت]قود, [يت]فتح, [يت]فيد*, شاطرة?, [يت]عتمد, ماخذة?'),
  'how-to-become': new Concept(
    'becom*, (want to|wanna|to|can i|i can) be, dream, how (long|many years), path, get into, work as, my goal, route (in)?to, what does it take, qualify as',
    '[أيت]صير, [أيت]صبح, [أيت]كون, [أيت]ستوي, حلمي, أحلم, الطريق, السبيل, خطوات, كم سنة, أدخل (مجال)?, أشتغل, طموحي, أطمح, ناوي*, خاطري أ*, مشوار, أوصل*, ألتحق, لأعمل'),
  'job-description': new Concept(
    'what (does|do) _do, duties, tasks, typical day, tell me about, what is an?, skills, work like, job like, meaning',
    'مهام*, [يت]سوي, [يت]فعل, طبيعة, نبذة, (خبرني|حدثني|أخبرني|كلمني) عن, يعني, مهارات, بيئة, دوام*, شغل(ة|ته)?, مسؤوليات'),
  'likes-dislikes': new Concept(
    'i (really )?(like|love|enjoy|hate|prefer), loves?, hobby, hobbies, interested in, passion*, good with, introvert*, im into, fascinated, cant stand, fond of, keen on',
    '[أيت]حب, [يت]عجبني, أهوى, [يت]ستهوي*, هواي*, أستمتع, أميل, [أيت]كره, أموت في?, أعشق, شغف*, انطوائي*, مهتمة?, [يت]شدني, مولع*, أستانس, ما أطيق'),
  undecided: new Concept(
    '(dont|do not) know what, no (idea|clue), suits? me, (right|best) for me, confus*, undecided, quiz, my (interests|results?), lost, not sure',
    '(ما|لا|مب|مو) (أعرف|أدري|عارفة?|يدري|يعرف|تعرف) (وش|إيش|شو|مو|ماذا|ما), [يت]ناسبني, ميول*, محتارة?, حائرة?, حيرة, حيران*, ضايعة?, تايهة?, لم أحدد, اختار لي, نتيجتي, شخصيتي'),
  greeting: new Concept(
    'hi, hello, hey, thanks?, thx, bye, good (morning|evening), who are you, what can you do, how are you, good night, are you (a )?(robot|bot|human|real), who am i talking',
    'سلام, مرحبا, هلا, أهلا, (صباح|مساء) (الخير|النور), شكرا, مشكور*, تسلم*, جزاك*, يعطيك العافية, (من أنت|أنتة? من), كيفك, شخبارك, مع السلامة, مساكم, صباحكم, بارك الله, حياك*, ما قصرت*, تحية, شحالك, علومك, روبوت'),
};

/** `more` only names something, as in "and in Sohar?". It goes on with what was asked before. */
export type Intent = keyof typeof CUES | 'off-topic' | 'more';

/** Gives a test of whether a question holds one of a concept's phrases. */
export function listenerTo(tokens: Token[], script: Script | undefined): (concept: Concept) => boolean {
  const textOf = (words: string[]): string =>
    words
      .join(' ')
      .replaceAll('ء', '')
      .replace(/(\p{L})\1+/gu, '$1');
  const typed = tokens.map(({ word }) => word);
  // In Arabic, "fee" is في.
  const text = textOf(tokens.map(({ word, heard }) => (heard && word.length <= 3 ? heard : word)));
  const arabic = textOf(tokens.map(({ word, heard }) => heard ?? word));
  const latin = asLatinArabic(typed.join(' '));
  const mayBeLatin = script === 'latinArabic' || (!script && /[a-z]/.test(text));
  return ({ patterns }) =>
    text.search(patterns.english) >= 0 ||
    (script !== 'english' && arabic.search(patterns.arabic) >= 0) ||
    (mayBeLatin && latin.search(patterns.latinArabic) >= 0);
}
