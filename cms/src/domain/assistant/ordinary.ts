import { isFiller } from '../search/filler';
import { STOP_WORDS, withoutArticle, wordSet } from '../search/words';

/** Words of questions that are also names, or one slip from a name, in some catalogue or synonym. */
export const ORDINARY = wordSet(`
  مستشار مستشارة مرشد مرشدة أخصائي أخصائية موجه طالب طالبة خريج خريجة موظف موظفة عامل حساب حسابي معدل نسبة مقابلة صف رقم
  مشروع مشاريع سيرة دورة كورس منحة بعثة قبول مقعد رغبة رغبات فرز نتيجة شركة شركات كلية كليات جامعة جامعات مدرسة مواد مادة
  خاص خاصة داخلية خارجية وسطى حكومة حكومي دخل رسوم سجل تسجيل مطلوب أساس مساعد مساعدة يساعد أساعد مدير بكالريوس متخرج متخرجة يصلح أطفالي سنين معلمتي أستاذة سوق منح شغل
  عالم مهني خدمة طريق حال جديد بيت ناس كتاب قائمة سؤال موعد شهادة دبلوم علمي أدبي مصيرة سنة بدية محل مقياس ميول ينفع بالضبط ألغاز رقمي تخصصي معلقة
  عماني عمانية عمانيين بطاقة بطاقتي مية مئة أولاد مكتب مسرحين متقدم متقدمين مسا حقوقي حقوقه مخلص مقدم مقدمة بياناتي مجبور قيمة دليل آلي آلة boss side resume another air official
  مالي حسابين أساسيات عيال شرط مخرجات بداية زيها زيه مثلها مثله wla wala put
  diploma diplomas degree teach teaches short training something plants advisor adviser counsellor counselor consultant student graduate grad worker employee user account average interview
  class project cv course college colleges university universities uni school subject subjects mark marks grade score
  private government company companies office help assistant manager book model professional model test list offer
  us me do so no go am pay apply seat seats fees guide career free online years year time start best open well between than versus vs
  fine hiring learn new real successful professional certified famous female male future junior senior every any some`);

export const isOrdinary = (word: string): boolean =>
  STOP_WORDS.has(word) ||
  isFiller(word) ||
  isFiller(word.replace(/^[وب](?=....)/, '')) ||
  ORDINARY.has(word) ||
  ORDINARY.has(withoutArticle(word));

/** Whether a word is one that questions of many kinds use. */
export type Common = (word: string) => boolean;
