import { randomBytes } from 'node:crypto';
import { escapeText } from 'entities';
import { anonymous, quotes } from '../../../../domain/advice/anonymous';
import { insertEntries } from '../../../../platform/catalogue/editing/bulk';
import { uniqueSlug } from '../../../../platform/catalogue/editing/identity';
import { inTransaction } from '../../../../platform/database/transactions';
import { adminAction } from '../../../../platform/http/addresses';
import { queueMail } from '../../../../platform/outbox/outbox';
import { knownWords } from '../../../../platform/search/live-index';
import { findAccount } from '../../../../platform/users/accounts';
import { staffWith } from '../../../../platform/users/staff';
import { languageOfText } from '../../../../shared/bidi';
import { toLatinDigits } from '../../../../shared/digits';
import { invalidField, PortalError } from '../../../../shared/errors';
import { DEFINITIONS } from '../../../../shared/kinds';
import { DEFAULT_LOCALE, inBothLanguages, inLocale, type Locale } from '../../../../shared/locales';
import type { Proposal } from '../../../../shared/questions';
import { type QuestionRecord, threadOf, withQuestion } from './records';

const PARTS = ['title', 'text'] as const;
const FAQ = DEFINITIONS.faqs.uid;

/** A refusal carries the text with each finding taken out, for her to read and send again. */
async function requireGeneral(question: QuestionRecord, proposal: Proposal): Promise<void> {
  const originals = threadOf(question).flatMap(({ from, text }) => (from === 'student' ? text : []));
  const quoted = PARTS.find((part) => quotes(proposal[part], originals));
  if (quoted) throw invalidField(quoted, 'quotes-asker');

  const [asker, knows] = [await findAccount(question.userId), await knownWords()];
  const names = asker ? [asker.firstname, asker.lastname] : [];
  const cleaned = {
    title: anonymous(proposal.title, names, knows),
    text: anonymous(proposal.text, names, knows),
  };
  const personal = PARTS.filter((part) => cleaned[part] !== toLatinDigits(proposal[part]));
  if (personal.length > 0)
    throw new PortalError('invalid-input', {
      fields: Object.fromEntries(personal.map((part) => [part, 'personal-details'])),
      cleaned,
    });
}

async function tellEditors(slug: string, language: Locale): Promise<void> {
  const { documentId }: { documentId: string } = await strapi.db.query(FAQ).findOne({ where: { slug } });
  const page = `/content-manager/collection-types/${FAQ}/${documentId}?plugins[i18n][locale]=${language}`;
  const words = inBothLanguages((locale) => ({
    subject: inLocale(['إجابة مقترحة تنتظر النشر', 'A proposed answer is waiting'], locale),
    paragraphs: [
      inLocale(
        [
          'اقترح مستشار إجابة عامة، وهي مسودة في «الأسئلة الشائعة». تأكد من أنها لا تدل على أحد قبل نشرها.',
          'An advisor has proposed a general answer, which is a draft under FAQs. Check that it points at nobody before you publish it.',
        ],
        locale,
      ),
    ],
    ...adminAction(page, inLocale(['افتح المسودة', 'Open the draft'], locale), locale),
  }));
  for (const { email, locale } of await staffWith('preview'))
    await queueMail({ to: { email, locale }, words });
}

/** Makes a draft FAQ entry. Neither it nor the question holds anything that leads to the other. */
export async function propose(question: QuestionRecord, proposal: Proposal, now: Date): Promise<void> {
  await requireGeneral(question, proposal);
  const language = languageOfText(`${proposal.title} ${proposal.text}`) ?? DEFAULT_LOCALE;
  const slug = `${await uniqueSlug(proposal.title, () => false)}-${randomBytes(3).toString('hex')}`;
  const description = proposal.text
    .split(/\n+/)
    .map((line) => `<p>${escapeText(line)}</p>`)
    .join('');

  await withQuestion(question.reference, now, async ({ advisorId, answeredAt, proposed }) => {
    if (advisorId !== question.advisorId || !answeredAt || proposed)
      throw new PortalError('question-changed');
    const entry = { slug, group: 'advice', [language]: { title: proposal.title, description } };
    await inTransaction((db) => insertEntries(db, 'faqs', [entry], { publish: false }));
    await tellEditors(slug, language);
    return { proposed: true };
  });
}
