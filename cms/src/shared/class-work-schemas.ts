import { ENTRY_KINDS, TASKS, WORK_LIMITS } from './class-work';
import { CLASS_LIMITS } from './classes';
import { isLikelyDate } from './days';
import { messageText, textBlock, textLine } from './field-rules';
import { array, boolean, object, string } from './validation';

const day = () => textLine().test('date', 'date', (typed) => !typed || isLikelyDate(typed));

export const taskSchema = object({ task: string().required('choose').oneOf(TASKS, 'choose') });

export const assignmentFieldsSchema = object({
  dueOn: day().required(),
  note: textBlock().max(WORK_LIMITS.note).default(''),
});

export const assignmentSchema = assignmentFieldsSchema.concat(taskSchema).shape({
  again: boolean().default(false),
  /** More of her classes, which get the same. */
  alsoFor: array(textLine().required().max(255)).max(CLASS_LIMITS.classes).default([]),
});

export const classMessageSchema = object({ text: textBlock().required().max(WORK_LIMITS.message) });

export const entryEditSchema = object({
  text: messageText(),
  dueOn: day().default(''),
  done: boolean().default(false),
});

export const entrySchema = entryEditSchema.omit(['done']).shape({
  kind: string().required().oneOf(ENTRY_KINDS),
  field: textLine()
    .max(255)
    .default('')
    .when('kind', { is: 'referral', then: (field) => field.required('choose') }),
});

export const doneSchema = object({ done: boolean().required() });

export const ownDeviceSchema = object({ isOwn: boolean().required() });
