// What people say they enjoy or avoid, and the starter professions that fit. The pairing is model-written.
import { Concept } from '../distress/concept';
import { listenerTo } from './intents';
import { ruledOut } from './negation';
import type { Reading } from './reading';

interface Theme {
  said: Concept;
  /** Slugs, the best fit first. One that editors have removed is passed over. */
  jobs: string[];
  /** For someone who only says that they dislike it. */
  instead: string[];
}

const slugs = (list: string): string[] => list.split(' ').filter(Boolean);
const theme = (english: string, arabic: string, jobs: string, instead = ''): Theme => ({
  said: new Concept(english, arabic),
  jobs: slugs(jobs),
  instead: slugs(instead),
});

const OUTDOORS = 'land-surveyor geologist agronomist tour-guide environmental-specialist';
const QUIET = 'software-developer translator librarian accountant archivist';
const WITH_PEOPLE = 'public-relations-specialist human-resources-specialist tour-guide social-worker';
const WITH_WORDS = 'translator journalist lawyer creative-writer';
const HANDS =
  'industrial-maintenance-technician electronics-technician car-mechanic mechanical-engineer carpenter';
const NUMBERS = 'accountant statistician financial-analyst actuary data-scientist auditor';
const CLINICAL =
  'family-doctor registered-nurse general-surgeon dentist paramedic midwife medical-laboratory-scientist emergency-physician orthopaedic-surgeon paediatrician hospital-orderly';

// prettier-ignore
const THEMES = [
  theme('animals?, pets?, cats?, horses?, camels?, birds?', 'حيوان*, قطط, قطاوة, خيل, خيول, إبل, بوش, طيور, هوش', 'veterinarian fish-farm-manager environmental-specialist'),
  theme('plants?, planting, farm*, garden*, trees?', 'زرع, زراعة, أزرع, نبات*, نخل, نخيل, مزرع*', 'agronomist farm-worker food-scientist'),
  theme('nature, environment, mountains?, hiking, rocks?, camping', 'طبيعة, (?!بيت)بيئة, جبال, صخور, وديان, تخييم', 'environmental-specialist geologist tour-guide agronomist'),
  theme('sea, ocean, ships?, boats?, fishing, diving', 'بحر, سفن, قوارب, صيد, غوص', 'ship-captain coast-guard ship-engineer fisher'),
  theme('outdoors?, outside, field ?work, moving, active', 'ميدان*, حركة, أتحرك, الهواء الطلق', OUTDOORS, QUIET),
  theme('action, adventure*, adrenaline, excitement, uniform, discipline', 'أكشن, مغامر*, إثارة, انضباط, أنقذ, إنقاذ', 'firefighter police-officer paramedic coast-guard'),
  theme('drones?, robots?, robotics, electronics, circuits?', 'درون*, روبوت*, إلكترونيات, دوائر', 'mechatronics-engineer electronics-technician computer-engineer'),
  theme('social media, content, tiktok, youtube, instagram', 'سوشل*, سوشيال*, محتوى, تيك توك, يوتيوب, انستا*', 'video-editor marketing-manager broadcast-presenter'),
  theme('quran, religion, islamic', 'قرآن, الدين, دينية?, فقه', 'religious-guide judge'),
  theme('offices?, desks?, sitting, routine', 'مكتب(ي|ية)?, مكاتب, جلسة, جلوس, قعدة, روتين', 'administrative-assistant accountant human-resources-specialist accounts-clerk auditor', OUTDOORS),
  theme('quiet, alone, introvert*, shy, by myself', 'هدوء, هادئ*, وحدي, بروحي, انطوائي*, خجول*', QUIET, WITH_PEOPLE),
  theme('help(ing)?, volunteer*, caring, listening, problems of', '[أيت]ساعد, مساعدة, تطوع*, أتطوع, مشاكلهم, همومهم, همومها, أسمع, مشاكل الناس, كبار السن', 'social-worker psychologist occupational-therapist special-education-teacher'),
  theme('(with|to|meeting|like|love) people, talking, social, customers?, crowds?', '(مع|أحب|قدام|أمام) الناس, سوالف, أسولف, كلام, اجتماعية?, زباين, زبائن, تواصل, اختلاط', WITH_PEOPLE, QUIET),
  theme('kids?, child*, babies', 'أطفال, صغار*, يهال, جهال', 'kindergarten-teacher primary-school-teacher speech-therapist childcare-worker paediatrician'),
  theme('explain*, teach*', '[أيت]شرح, شرح, تدريس, تعليم, أعلم', 'secondary-school-teacher primary-school-teacher instructional-designer special-education-teacher kindergarten-teacher'),
  theme('human body, anatomy', 'جسم (ال)?إنسان', 'family-doctor physiotherapist registered-nurse radiographer'),
  theme('blood, needles?, hospitals?, patients?, surgery', 'دم, دماء, إبر, مستشف*, مرضى, تشريح', CLINICAL, 'dietitian speech-therapist optometrist'),
  theme('numbers?, maths?, mathematics, calculat*, statistics', 'أرقام, حساب(ات)?, رياضيات, ماث', NUMBERS, WITH_WORDS),
  theme('money, trading, stocks?, invest*', 'فلوس, أسهم, تداول, استثمار', 'financial-analyst economist business-owner'),
  theme('sell*, business, bargain*', 'بيع, أبيع, تجارة, بزنس', 'business-owner marketing-manager real-estate-agent'),
  theme('puzzles?, logic*, riddles?, chess, solving, analys*', 'ألغاز, منطق, شطرنج, تحليل, أحلل, حل (ال)?(مسائل|مشكلات)', 'software-developer data-scientist cybersecurity-analyst criminal-investigator'),
  theme('crimes?, detective*, investigat*, myster*', 'تحقيق*, جرائم, جريمة, غموض', 'criminal-investigator forensic-technician lawyer'),
  theme('computers?, tech, technology, laptops?, screens?', 'كمبيوتر*, حاسوب, حاسب, تقنية, تكنولوجيا, شاش(ة|ات)', 'software-developer cybersecurity-analyst network-engineer it-support-technician systems-analyst computer-engineer web-developer', OUTDOORS),
  theme('gam(es?|ing)', 'ألعاب, قيمز, بلايستيشن', 'video-game-designer animator software-developer'),
  theme('fix*, repair*, hands, tools?, machines?, apart, gadgets?', '[أيت]صلح (?!لي|له|حال), تصليح, إصلاح, [أيت]فكك?, [أيت]ركب(ها)?, تركيب, بيدي, بإيدي, يدوي*, مكاين, آلات, أجهزة', HANDS),
  theme('cars?, engines?, motor*', 'سيار(ة|ات), مواتر, محركات, سيايير', 'car-mechanic mechanical-engineer mechatronics-engineer'),
  theme('planes?, airplanes?, aircraft, flying', 'طائرات, طيارات, طيران', 'airline-pilot aircraft-mechanic air-traffic-controller aeronautical-engineer'),
  theme('space, stars, astronomy, planets?', 'فلك, نجوم, فضاء, كواكب', 'physicist aeronautical-engineer meteorologist'),
  theme('experiments?, labs?, science, research', 'تجارب, مختبر*, علوم (?!الشرع|الإسلام|السياس|الحاس)', 'chemist microbiologist medical-laboratory-scientist biotechnologist physicist', WITH_WORDS),
  theme('draw*, paint*, art, sketch*, design*, colou?rs, creativ*', 'رسم, [أيت]رسم, فن, فنون, فنية, الخط, زخرفة, تصميم, [أيت]صمم, ألوان, إبداع', 'graphic-designer interior-designer animator architect visual-artist'),
  theme('decor*, buildings?, houses', 'ديكور*, مباني, بيوت', 'interior-designer architect civil-engineer'),
  theme('photo*, cameras?, videos?, films?, filming, movies?', 'تصوير, [أيت]صور, كاميرا*, مونتاج, فيديو*, أفلام', 'photographer video-editor film-director'),
  theme('fashion, clothes, sewing, make ?up', 'أزياء, موضة, خياطة, ملابس, مكياج', 'fashion-designer jeweller hairdresser'),
  theme('writ*, stories, poe(try|ms?), literature', 'كتابة, [أيت]كتب, قصص, شعر, أدب, روايات', 'creative-writer journalist translator'),
  theme('reading, books?', 'قراءة, قراية, أقرأ, الكتب', 'librarian creative-writer translator'),
  theme('languages?, cultures?', 'لغات, ثقافات', 'translator diplomat tour-guide'),
  theme('travel*, trips?', 'سفر, أسافر, رحلات', 'flight-attendant tour-guide travel-consultant airline-pilot'),
  theme('history, heritage, museums?', 'تاريخ, آثار, تراث, متاحف', 'archaeologist museum-curator tour-guide archivist'),
  theme('debat*, argu*, persuad*, justice', 'نقاش, [أيت]ت?ناقش, [أيت]قنع, إقناع, مناظر*, جدال, أجادل, أدافع', 'lawyer diplomat public-relations-specialist'),
  theme('speaking, presenting, stage, acting', 'إلقاء, إذاعة, مسرح, تمثيل, خطابة', 'broadcast-presenter actor public-relations-specialist'),
  theme('organi[sz]*, planning, events?, leading, leader*', 'تنظيم, [أيت]نظم, ترتيب, تخطيط, حفلات, فعاليات, قيادة, أقود', 'event-planner project-manager operations-manager'),
  theme('sports?, football, gym, fitness, swimming', 'رياضة, كورة, كرة, جيم, لياقة, سباحة', 'sports-coach fitness-trainer physiotherapist'),
  theme('cook*, baking, food, kitchen', 'طبخ, [أيت]طبخ, حلويات, مطبخ, أكل', 'chef baker food-scientist dietitian'),
  theme('precise, details?, tidy, neat, accura*', 'دقيق(ة)?, دقة, تفاصيل, مرتب(ة)?', 'auditor accountant quality-inspector archivist pharmacist'),
  theme('politics, news, current affairs', 'سياسة, أخبار', 'political-researcher journalist diplomat'),
  theme('maps?, geography', 'خرائط, خرايط', 'gis-specialist land-surveyor urban-planner'),
  theme('climate, recycl*, pollution, sustainab*', 'مناخ, تدوير, تلوث, استدامة', 'environmental-specialist environmental-engineer solar-energy-engineer'),
  theme('from home, remote*', 'من البيت, عن بعد', 'web-developer graphic-designer translator software-developer'),
  theme('memori[sz]*, theory', 'حفظ, نظري', 'lawyer judge religious-guide family-doctor pharmacist', HANDS),
];

/** The themes that the asker likes, and those that they rule out. */
export function themesIn({ tokens, script }: Reading): { liked: Theme[]; disliked: Theme[] } {
  const flags = ruledOut(tokens);
  const [liked = [], disliked = []] = [false, true].map((isOut) => {
    const says = listenerTo(
      tokens.filter((_, at) => flags[at] === isOut),
      script,
    );
    return THEMES.filter(({ said }) => says(said));
  });
  return { liked: liked.filter((one) => !disliked.includes(one)), disliked };
}

export const THEME_JOBS = THEMES.flatMap(({ jobs, instead }) => [...jobs, ...instead]);
