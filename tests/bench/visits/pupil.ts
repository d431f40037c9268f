export interface Login {
  email: string;
  password: string;
}

const CORE = ['islamic-education', 'arabic', 'english', 'social-studies'];
const CHOSEN = ['advanced-mathematics', 'physics', 'chemistry', 'biology'];
const FIELDS = ['health', 'engineering'];
const QUESTIONS = [
  'ما البرامج التي يمكنني التقديم عليها بدرجاتي؟',
  'كيف أرتب رغباتي في القبول الموحد؟',
  'ماذا أدرس لأصبح صيدلانية؟',
  'ما شروط القبول في الهندسة بجامعة السلطان قابوس؟',
];

/** An invented school leaver. Each number has marks of its own, from 72 to 99, so that no reply can be used twice. */
export function pupilOf(number: number) {
  const markAt = (place: number) => 72 + (Math.floor(((number + 1) * 2_654_435_761) / 7 ** place) % 28);
  return {
    core: CORE,
    chosen: CHOSEN,
    marks: Object.fromEntries([...CORE, ...CHOSEN].map((subject, place) => [subject, markAt(place)])),
    field: FIELDS[number % FIELDS.length],
    question: QUESTIONS[number % QUESTIONS.length],
  };
}
