// Apart from `validation.ts`, so that a form can read yup's errors without bringing yup into its page.
import type { ValidationError } from './validation';

/** The first problem of each field. */
export function fieldErrors(error: ValidationError): Record<string, string> {
  const problems = error.inner.length > 0 ? error.inner : [error];
  return Object.fromEntries(problems.map((problem) => [problem.path ?? '', problem.message]).reverse());
}
