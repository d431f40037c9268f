import { localeOf, pagingOf, parseInput } from '../../../platform/http/input';
import { rateLimit } from '../../../platform/http/rate-limit';
import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import { messageText } from '../../../shared/field-rules';
import { questionSchema } from '../../../shared/question-schemas';
import {
  type Attached,
  ATTACHMENTS,
  type OwnQuestions,
  type Question,
  type SimilarAnswers,
} from '../../../shared/questions';
import { object } from '../../../shared/validation';
import { bookingContext } from '../../consultation';
import { ask, stopSharing, withdrawQuestion } from '../services/questions/asking';
import { attachedOf } from '../services/questions/attachments';
import { ownQuestions } from '../services/questions/lists';
import { presentQuestion } from '../services/questions/present';
import { ownQuestion } from '../services/questions/records';
import { similarAnswers } from '../services/questions/similar';
import { referenceOf, showQuestion } from './thread';

const typedSchema = object({ text: messageText() });
const perDay = rateLimit('questions-a-day', { points: 20, seconds: 24 * 60 * 60 });

export const listOwn = async (ctx: Context): Promise<OwnQuestions> =>
  ownQuestions(viewerOf(ctx), pagingOf(ctx).page, localeOf(ctx), await bookingContext());

export async function createQuestion(ctx: Context): Promise<{ data: Question }> {
  const input = parseInput(questionSchema, ctx.request.body?.data);
  const [viewer, locale, context] = [viewerOf(ctx), localeOf(ctx), await bookingContext()];
  await perDay.spend(viewer.id);
  const question = await ask(viewer, input, context);
  ctx.status = 201;
  return { data: await presentQuestion(question, 'student', locale, context) };
}

export const showAttachments = async (ctx: Context): Promise<{ data: Attached }> => ({
  data: await attachedOf(viewerOf(ctx).id, ATTACHMENTS, localeOf(ctx)),
});

/** A POST, so that what is being typed stays out of logs. */
export async function showSimilar(ctx: Context): Promise<{ data: SimilarAnswers }> {
  const { text } = parseInput(typedSchema, ctx.request.body?.data);
  return { data: await similarAnswers(text, localeOf(ctx)) };
}

export async function withdraw(ctx: Context): Promise<{ data: Question }> {
  const { question } = await ownQuestion(referenceOf(ctx), viewerOf(ctx), 'student');
  await withdrawQuestion(question, new Date());
  return showQuestion(ctx);
}

export async function detach(ctx: Context): Promise<{ data: Question }> {
  const { question } = await ownQuestion(referenceOf(ctx), viewerOf(ctx), 'student');
  await stopSharing(question);
  return showQuestion(ctx);
}
