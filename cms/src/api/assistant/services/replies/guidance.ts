// Questions that a guide, a published answer or a tool of the portal answers.
import { isFirm } from '../../../../domain/assistant/mentions';
import { OVERVIEW, WHEN } from '../../../../domain/assistant/topics';
import type { Entry } from '../../../../platform/catalogue/definition';
import { siteSettingsOf } from '../../../../platform/site-settings';
import { nextAdmissionDate } from '../../../study';
import { moveOf } from './career-change';
import { nextCareers } from './nearest';
import { compared, comparisonLink } from './comparison';
import { answerIn, fromCloseFaq } from './faq';
import type { Reply, Scene } from './scene';
import { CAREER, jobsOf, mainTarget } from './targets';

/** So few words only name the subject. */
const BARE_WORDS = 4;

const post = (scene: Scene, slug?: string): Entry | undefined => scene.entry('blogs', slug);

export const portalHelp = (scene: Scene): Reply =>
  fromCloseFaq(scene) ?? {
    text: [
      scene.say(
        'ليس عندي شرح لهذا بعينه. إعدادات حسابك في ملفك الشخصي، وقد تجد الجواب في الأسئلة الشائعة، وإلا فراسل فريقنا.',
        'I have no steps for exactly that. Your account’s settings are on your profile, and the common questions may have the answer. If not, write to our team.',
      ),
    ],
    links: [scene.page('faq'), scene.page('contact'), scene.page('profile')],
    lacking: true,
  };

export function booking(scene: Scene): Reply {
  if (siteSettingsOf(scene.catalogue).consultationsClosed) {
    const closed = {
      text: [
        scene.say(
          'حجز الاستشارات متوقف مؤقتًا، ويمكنك مراسلتنا إلى أن يعود.',
          'New consultations are closed for now. You can write to us meanwhile.',
        ),
      ],
      links: [scene.page('contact')],
    };
    return { ...closed, particular: closed };
  }
  return {
    text: [
      scene.say(
        'يمكنك أن تكلّم مستشارًا مجانًا: اختر المستشار والموعد واكتب ما تحتاج إليه، ثم تلتقيان بالمحادثة أو بالفيديو. ويمكنك أن ترسل سؤالًا مكتوبًا بلا موعد.',
        'You can talk to an advisor for free: choose an advisor and a time, say what you need, and meet by chat or video. You can also send a written question with no appointment.',
      ),
    ],
    links: [scene.page('booking'), scene.page('advisors'), scene.page('questions')],
  };
}

export function admissionYear(scene: Scene): Reply {
  const centre = scene.say(
    'والمرجع في التفاصيل والمواعيد مركز القبول الموحد (heac.gov.om).',
    'The Higher Education Admission Centre (heac.gov.om) has the last word on details and dates.',
  );
  const guide = post(scene, 'how-allocation-works');
  const { says, tokens } = scene.asked.reading;
  if (!says(WHEN) && !says(OVERVIEW) && tokens.length > BARE_WORDS)
    return {
      text: [
        scene.say(
          'في القبول الموحد تقدّم طلبًا واحدًا برغباتك، وتنال أعلى رغبة يبلغها معدلك التنافسي. وما زاد على ذلك في سؤالك ليس عندي فيه جواب منشور، فاسأل عنه المركز (heac.gov.om) أو أخصائي التوجيه في مدرستك.',
          'You make one application with your choices, and get the highest that your competitive score reaches. Beyond that I have no published answer to your question, so ask the Higher Education Admission Centre (heac.gov.om) or your school’s careers counsellor.',
        ),
      ],
      links: [
        guide,
        scene.page('faq', { topic: 'admission' }),
        scene.page('calendar'),
        scene.page('advisors'),
      ],
      lacking: true,
    };
  if (!says(WHEN))
    return {
      text: [
        scene.say(
          'تسجّل رغباتك بالترتيب لدى مركز القبول الموحد، ثم يُرتَّب المتقدمون لكل برنامج بالمعدل التنافسي، وتنال أعلى رغبة يبلغها معدلك.',
          'You register your choices in order with the admission centre. Each programme ranks its applicants by competitive score, and you get the highest choice that yours reaches.',
        ),
        centre,
      ],
      links: [guide, scene.page('calendar'), scene.page('list'), scene.page('advisors')],
    };
  const next = nextAdmissionDate(scene.catalogue, scene.locale, scene.setting.now);
  const day = next && (next.monthOnly ? next.day.slice(0, 7) : scene.format.date(`${next.day}T12:00:00Z`));
  const dates = next
    ? scene.say(
        `أقرب موعد في تقويمنا: ${next.title}، ${day}.`,
        `The next date in our calendar: ${next.title}, ${day}.`,
      )
    : scene.say(
        'ليست لدينا مواعيد الدورة القادمة بعد، وفي التقويم مواعيد الدورة الماضية.',
        'We do not hold the coming round’s dates yet. The calendar shows the last round’s.',
      );
  return {
    text: [dates, centre],
    links: [scene.page('calendar'), guide],
    particular: { text: [dates], links: [scene.page('calendar')] },
  };
}

export function lostJob(scene: Scene): Reply {
  const { from } = moveOf(scene);
  const next = from ? nextCareers(scene, from) : [];
  return {
    text: [
      scene.say(
        'يؤسفني ذلك. احتفظ بعقدك وخطاب إنهاء الخدمة، وراجع وزارة العمل (mol.gov.om) بشأن حقوقك والتسجيل باحثًا عن عمل، واسأل صندوق الحماية الاجتماعية (spf.gov.om) عن منفعة الأمان الوظيفي.',
        'I am sorry. Keep your contract and termination letter, contact the Ministry of Labour (mol.gov.om) about your rights and registering as a job seeker, and ask the Social Protection Fund (spf.gov.om) about the job security benefit.',
      ),
      next.length > 0 &&
        scene.say(
          `ومن المهن القريبة من خبرتك: ${scene.titles(next)}.`,
          `Professions close to your experience include ${scene.titles(next)}.`,
        ),
    ],
    links: [
      post(scene, 'lost-my-job'),
      scene.page('nextCareer', { from: next.length > 0 ? from?.slug : undefined }),
      scene.page('cv'),
      scene.page('advisors'),
    ],
  };
}

export function family(scene: Scene): Reply {
  const faq = scene.entry('faqs', 'family-disagrees');
  const named = compared(scene).filter(({ nearestTo }) => !nearestTo);
  const choices =
    comparisonLink(scene, named) || named.find(({ entry }) => entry.kind !== 'degree-areas')?.entry;
  return {
    particular: { text: [], links: [choices] },
    text: [
      faq
        ? answerIn(scene, faq)
        : scene.say(
            'اقرؤوا عن الخيارين معًا، وتحدّثوا إلى مستشار.',
            'Read about both choices together, and talk to an advisor.',
          ),
    ],
    links: [choices, post(scene, 'helping-your-child-choose'), scene.page('advisors'), faq],
  };
}

export function disability(scene: Scene): Reply {
  const target = mainTarget(scene, CAREER);
  const named =
    target?.mention &&
    isFirm(target.mention) &&
    !target.mention.isNarrowed &&
    !/ت[اأ]ت[اأ]|تلعثم|stamm|stutt/.test(target.mention.typed)
      ? target.entry
      : undefined;
  const [job] = named ? jobsOf(scene, named) : [];
  const adjustments = job ? [scene.field(job, 'adjustments') ?? []].flat().join(' ') : '';
  const particular = {
    text: [
      job &&
        adjustments &&
        scene.say(
          `\nوعن مهنة «${scene.title(job)}»: ${adjustments}`,
          `\n${scene.title(job)}: ${adjustments}`,
        ),
    ],
    links: [job],
  };
  return {
    text: [
      scene.say(
        'الإعاقة وحدها لا تحدد ما تستطيعه، ولا نحجب بسببها أي مهنة. في دليل القبول رموز مخصصة للطلبة ذوي الإعاقة، وفي صفحة كل مهنة التهيئة الممكنة فيها، ويساعدك المستشار في حالتك.',
        'A disability alone does not decide what you can do, and we hide no profession because of one. The admission guide keeps some codes for students with a disability, each profession’s page lists adjustments, and an advisor can help with your own case.',
      ),
      ...particular.text,
    ],
    links: [post(scene, 'working-with-a-disability'), job, scene.page('advisors'), scene.page('plan')],
    particular,
  };
}

export const noSeat = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'هذا صعب، لكنه ليس نهاية الطريق. تقدّم في heac.gov.om إلى «خدمة تعديل الاختيار» وشواغر الفرز الثاني والثالث ما دامت مفتوحة. وبعدها يبقى التدريب الذي تعلنه وزارة العمل، والعمل في مهنة لا تشترط شهادة جامعية، والدراسة على نفقتك.',
      'That is hard, but it is not the end of the road. While they are open, apply at heac.gov.om to the service for changing your choice, and for the second and third allocations’ vacant seats. After that there is training that the Ministry of Labour announces, work that needs no degree, and study at your own cost.',
    ),
  ],
  links: [
    post(scene, 'no-seat'),
    scene.page('advisors'),
    post(scene, 'university-or-vocational-training'),
    scene.page('plan'),
  ],
});

export const whereToApply = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'سجّل باحثًا عن عمل لدى وزارة العمل (mol.gov.om)، فهي تعلن الوظائف وفرص التدريب، وتابع صفحات التوظيف في مواقع الجهات نفسها. دربي لا يستقبل طلبات التوظيف، لكنه يساعدك في سيرتك الذاتية.',
      'Register as a job seeker with the Ministry of Labour (mol.gov.om), which announces jobs and training, and follow employers’ own careers pages. Darbi takes no applications, but can help with your CV.',
    ),
  ],
  links: [post(scene, 'where-to-apply'), scene.page('cv'), scene.page('experience'), scene.page('advisors')],
});

export const cv = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'أنشئ سيرتك أو عدّلها في أداة السيرة الذاتية، ونزّلها ملف PDF بالعربية أو الإنجليزية. اجعلها قصيرة، وابدأ بما يناسب الوظيفة من دراستك ومشاريعك وتطوعك.',
      'Make or edit your CV in the CV builder, and download it as a PDF in Arabic or English. Keep it short, and lead with the study, projects and volunteering that fit the job.',
    ),
  ],
  links: [
    scene.page('cv'),
    post(scene, 'first-cv-without-experience'),
    scene.entry('documents', 'first-cv-workbook'),
  ],
});

export const interview = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'اقرأ عن الجهة، وجهّز تعريفًا قصيرًا بنفسك وأمثلة مما أنجزته، وتدرّب عليها بصوت مسموع، واحضر مبكرًا بلباس مرتب. في الدليل أسئلة شائعة تتدرّب عليها.',
      'Read about the organisation, prepare a short introduction and examples of what you have done, practise them aloud, and arrive early and neatly dressed. The guide has common questions to practise.',
    ),
  ],
  links: [
    post(scene, 'your-first-interview'),
    scene.entry('documents', 'interview-practice-kit'),
    scene.page('advisors'),
  ],
});

export const business = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'اختبر فكرتك مع زبائن حقيقيين قبل أن تنفق عليها، ثم اكتب دراسة جدوى بسيطة. وللدعم والتمويل وإجراءات التسجيل اسأل هيئة تنمية المؤسسات الصغيرة والمتوسطة (ريادة).',
      'Test your idea on real customers before you spend on it, then write a simple feasibility study. For support, funding and registration, ask the SME Development Authority (Riyada).',
    ),
  ],
  links: [
    post(scene, 'test-your-business-idea'),
    scene.entry('courses', 'business-plan-and-feasibility'),
    scene.page('traits'),
    scene.page('advisors'),
  ],
});

export const studySkills = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'ذاكر في جلسات قصيرة موزعة على الأيام والهاتف بعيد عنك، واختبر نفسك بدل إعادة القراءة، ونم جيدًا. ومخطط المراجعة يساعدك على توزيع المواد.',
      'Study in short sessions spread over days with your phone away, test yourself instead of rereading, and sleep well. The revision planner helps you share out your subjects.',
    ),
  ],
  links: [
    post(scene, 'study-so-that-it-stays'),
    scene.entry('documents', 'exam-revision-planner'),
    scene.entry('courses', 'time-and-stress-management'),
    scene.page('advisors'),
  ],
});
