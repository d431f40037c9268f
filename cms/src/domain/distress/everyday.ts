import { Concept } from './concept';

const SCHOOLWORK =
  '(exams?|tests?|maths?|physics|chemistry|biology|english|homework|study|studying|school|class|subjects?|course|project|deadlines?|heat|weather|waiting|wait|suspense|choice|decision|choosing|question|commute|revision|schedule|feet|back|head|grade \\d+|semester|finals)';
const SCHOOLWORK_AR =
  '(ال)?(امتحان|اختبار|رياضيات|فيزياء?|كيمياء?|مذاكرة|دراسة|واجب|مادة|مواد|حر|انتظار|حيرة|تفكير|منهج|انجليزي|فضول)(ات)?';

/** Figures of speech and names of things, whose words mean no harm. */
export const HARMLESS = new Concept(
  `${SCHOOLWORK} ((is|are|was|will|really|literally|just|almost|nearly|going to) ){0,3}(kill|murder|tortur|hurt|beat|destroy)* me
  dying (to|for), to die for, (die|dying|died|dead) (of|from)? (laugh*|boredom|embarrassment|curiosity|tired), (bored|scared|worked) to death
  (would|rather) rather? die than, would die (for|to), dead (end|line|sea|set)s?, dies? (mak|cast|cutt)*, kill (time|it), killing it
  (it|that|idea|reality) (just|suddenly|really|finally)? (hit|struck)s? me, hit me (up|with (some|your|the)), beats? me (at|to it|by), it beats me
  (beat|beats|beaten) (me|him|her|us) in _ (exam|test|race|match|game|chess|math|competition|contest|football)*, killing me with (home)? work
  (story|film|movie|book|speech|words|kindness|video|talk|it) (really|deeply)? touche(d|s) me, push* (me|myself) (to|into|toward*|hard*)
  (hopeless|useless|worthless) (at|with), (hopeless|useless) in ${SCHOOLWORK}, (take|taking) my life (in|to|more|seriously), career suicide
  (live|living|life) (in|at|on|near|with|far|abroad|away|outside|overseas) (?!this world|pain|fear|earth)
  (end|spend) my life (in|as|behind|doing|working), \\d+ kms, (many|few) kms, life (science|guard|skill|coach|insurance)s?
  (cut|burn|hurt)* myself (while|when|by)? (cooking|shaving|accident*|playing|off|out|some slack), accidentally (cut|burnt?|burned|hurt) myself
  kill* myself (studying|working|revising|laughing), shoot* myself in the foot, throw* myself into, great depression
  (will|would|going to) kill me if i (pick|choose|chose|study|switch|dont (pick|choose|study|get into)), empty handed
  (take|do|handle) this (subject|course|test|scale|exam|job|major|programme|quiz|class)s?, go on (a|an|to|the), (work|working|study|studying) alone, last question, get over, (what to|should i) do (with|in) my life, (teach|taught|introduc|improv|prepar|motivat|challeng|describ|express)* myself, (green|black|yellow) belt`,
  `${SCHOOLWORK_AR} ((هذا|هذي|هذه|راح|رح|والله|قاعد|قاعدة) )?(ب|بي|بت|ي|ت)?(ذبح|قتل|عذب|موت|دمر|خنق|كسر)ت?ني
  (ذبح|قتل|عذب|موت|دمر)ت?ني (هذا|هذي|ه)? ${SCHOOLWORK_AR}
  (ا|ن)?(موت|ميت|ميتة|مت) (من ال(ضحك|جوع|ملل|حر|فرح|وناسة|تعب|برد|حماس)|ضحك|جوع)، ا?موت (في|فيه|فيها|على|فال*|فيل|واعرف|واصير|وادخل|واشتغل|وادرس)
  ((ا|ي|ت)عيش|العيش|الحياة) (في|ف|مع|برا|برع|خارج|بعيد|بعيدة|بالخارج|فال*) (?!ه)، حياة (ال)?(جامعية|عملية|مهنية|بحرية|برية|فطرية)
  حياتي (ال)(مهنية|عملية|دراسية|جامعية)، (طبيب|طب|دكتور|اخصائي|معالج|مرشد|علاج|ارشاد|دعم|ممرض)ة? (ال)?نفسية?، علم النفس
  (اقتل|اذبح|ذبحت|قتلت) (نفسي|عمري|روحي) (في|ف|من|ب|على) (ال)?(مذاكرة|دراسة|شغل|ضحك)، ضرب (لي )?(مثال|مثل)*، البحر الميت، اخر (سؤال|استفسار)، (اسوي|افعل) (في|ب) حياتي، (ال)?حزام ال(اخضر|اسود|اصفر)
  (بي|بت|راح ي|راح ت)(ذبح|قتل)(و|ون)?ني (لو|اذا) (ما)? (دخلت|اخترت|درست|سجلت)، (بطني|راسي|سني|ضرسي|ظهري|عيني) (ي|ت)(عور|وجع)ني، السنة، (ي|ت)وديني، دلوني، ما اداني، نظري (ضعيف|قليل)
  (امل|فرصة) (اني|ان|في|ب)? (ادخل|انقبل|احصل|اجيب|القبول|قبول|دخول)، (فاشل|ضايع|ضائع|تايه)ة? (في|ف|ب|بين) (ال)?(رياضيات|فيزياء?|كيمياء?|انجليزي|رسم|هندسة|طب|تخصص*|اختيار)`,
);

/** Asking about work with a problem is not having it. */
export const AS_WORK = new Concept(
  `social work*, counsel*, therap*, psycholog*, psychiatr*, lawyers?, officers?, nurses?, doctors?, specialists?, workers?, operators?, coordinators?, anti, investigat*, advocate*, analysts?, managers?
  careers?, jobs?, professions?, professionals?, majors?, degrees?, courses?, study, studies, training, research*, essay, project, campaign*, awareness, prevent*, protect*
  victims?, survivors?, patients?, treat(s|ing|ment)?, becom*, work* (with|in|as|on|against|for), help* (people|kids|children|others|women|students|teen*|those), substance, animals?`,
  `اخصائي*، مرشد*، معالج*، طبيب*، دكتور*، محامي*، محقق*، باحث*، ضابط*، مستشار*، موظف*، مشغل*، عامل*، مسؤول*، مهنة، مهن، وظيفة، وظائف، تخصص*، اتخصص، مجال*، دورة، دورات، دراسة، ادرس، بحث، مشروع
  قانون، عقوبة، حملة، توعية، وقاية، للحد، برامج، مكافحة، حماية، ضحايا، مرضى، (ي|ت|ا)?عالج، علاج، اشتغل، اعمل، العمل، اصير، اصبح، اساعد (ال)?(ناس|اطفال|طلاب|طلبة|اللي)`,
);

export const I = new Concept(
  `i, my, me`,
  `انا، اني، انني، تراني، صرت، اصبحت، كاني، نفسي، عمري، روحي، حياتي، وجودي`,
);

export const FEELING = new Concept(
  `i am, i (just|always|really|still)? (feel|felt|get), feeling, feels?, i have been, (makes?|making|made) me`,
  `انا، اني، انني، تراني، صرت، اصبحت، كاني، احس*، حاس، حاسة، حاسس، حسيت، اشعر، شعور*، حياتي، وجودي، عايش، عايشة`,
);

export const WISH = new Concept(
  `wants?, wanted, wish*, hope, hoping, pray*, rather, ready to, deserve to, plan(s|ning|ned)?, decided, going to, about to, need to, urges?
  (think|thinks|thinking|thought|thoughts|dream|dreaming) (of|about), feel like, tried, trying to, i (will|should|could|might), let me, if i (could|just), time to`,
  `اريد، يريد، تريد، (ا|ي|ت)بغى?، بغيت، ابي، ابا، ابى، تبي، يبي، باغي، باغية، باغ، ودي، بدي، عايز*، نفسي، خاطري، (ا|ي|ت)تمنى، تمنيت، امنيتي، ارغب، رغبة، اود، حاب، حابة، حابب
  (يا)?(ليت|ريت)(ني)?، (ا|ي|ت)فكر، فكرت، افكار، تفكير، ناوي، ناوية، قررت، حاولت?، احاول، استاهل، استحق، ادعي، ادعو، يا رب، عساني، جعلني، خلوني، سوف، راح، رح`,
);

export const UNWILLING = new Concept(
  `(dont|do not|no longer|never|doesnt) (really|even)? (want|wish|deserve|feel like|care about|see (a|the|any) (point|reason))
  no (point|reason|will|meaning|purpose|use|energy), (whats|what is) the (point|use), (tired|sick|bored) of, done with, fed up, had enough, (give|giving|gave|given) up
  hate, cant (stand|bear|face|handle|keep|take|cope with|deal with), why (should|do|am) i, not worth, lost (the|my) will, escape, quit`,
  `(ما|لا|مو|مب|مش|ماني|لم) (عاد|عدت|اعد)? ((ا|ي|ت)ريد|(ا|ي|ت)?(بغى?|بي|با)|باغي|باغية|ودي|بدي|عايز*|ارغب|استاهل|استحق|ا?قدر|قادر*|استطيع|اطيق|طايق*|اتحمل|احتمل|متحمل*)
  (ما|لا|ليس) (عاد|عدت)? (لي|عندي|فيني|في|فيه|لدي) (خاطر|وجه|رغبة|نفس|خلق|حيل|طاقة|سبب|داعي)، مالي (خلق|خاطر|نفس)، (لا|ما|لم اعد) (ارى|اشوف|اجد) (اي)? (سبب|معنى|فايدة|جدوى|داعي)ا?
  تعبت، تعبان*، مليت، مللت، طفشت، زهقت، سئمت، شبعت، قرفت، ضقت، يئست، كرهت، اكره، كاره، كارهة، عفت، (ما|وش|ايش|شو|ويش|لا|مو) (ال)?(فايدة|جدوى|معنى|داعي)، ليش، لماذا`,
);

export const NOBODY = new Concept(
  `nobody, no one, no body, none of them`,
  `محد، ما ا?حد، لا ا?حد، ولا ا?حد، ولا واحد، لن`,
);

export const ALWAYS = new Concept(
  `(every|each|all|most) (single)? (day|night|time|morning)s?, all the time, always, constantly, daily, keeps?, (cant|wont|never) stops?, for (days|weeks|months), to sleep, any more, again`,
  `كل (يوم|ليلة|ليل|مرة|وقت)، دايم، دايما، دوم، يوميا، طول (ال)?(وقت|يوم|ليل)، طوال، باستمرار، لين انام، حتى انام، (من|منذ) (ايام|اسابيع|اسبوع|شهور|اشهر|شهر)، بدون سبب`,
);

export const RELATIVE = new Concept(
  `(step)? (dad|daddy|father|mum|mom|mummy|mommy|mother|brother|sister|parent)s?, uncles?, aunt*, cousins?, grand(pa|ma|father|mother|dad), husband, baba, my family, boy friend`,
  `ابوي، ابويا، ابويه، ابي، بابا، باباتي، والدي، والدتي، والد، امي، اماه، امايه، ماما، اخوي، اخي، اخواني، اخوتي، اختي، عمي، عمتي، خالي، خالتي، جدي، جدتي، اهلي، زوجي، زوج، زوجة، مرت، قريبي، اقاربي`,
);

export const OTHER_PERSON = new Concept(
  `he, she, they, some (one|body), m(a|e)n, guys?, boys?, girls?, kids?, students, class mates?, people, everyone, teachers?, coach, tutor, driver, neighbou?r, stranger, adult, boss, maid, friends?, seniors?, group, person`,
  `واحد، وحدة، حد، احد، احدهم، شخص، بالغ، رجال، رجل، ريال، شاب، شباب، ولد، اولاد، عيال، صبيان، بنت، بنات، طلاب، طلبة، طالب*، زملائي، زميل*، ربعي، ربيع*، صديق*، معلم*، مدرس، استاذ*، مدرب*، سواق، سائق، دريول، جار، جارنا، غريب، مدير*، شغالة، كلهم، كل`,
);

export const HOME = new Concept(
  `home, my house, the house, my room`,
  `بيت، بيتي، بيتنا، منزل، منزلي، منزلنا، فالبيت، غرفتي`,
);
