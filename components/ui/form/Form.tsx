import {
  type FormikErrors,
  type FormikHelpers,
  FormikProvider,
  type FormikValues,
  setIn,
  useFormik,
} from 'formik';
import { createContext, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { failedWith, PortalError } from '@shared/errors';
import { fieldErrors, problemWithLimit } from '@shared/field-errors';
import type { Edit } from '@shared/requests';
import type { AnyObjectSchema, InferType, ValidationError } from '@shared/validation';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { Notice } from '../Notice';
import { useUnsavedWork } from '../requests/leaving';
import { useWrite } from '../requests/useWrite';
import styles from './Form.module.css';
import { useEarlyInput } from './useEarlyInput';
import { type SchemaSource, useSchema } from './useSchema';

interface Submission<Input, Values> extends FormikHelpers<Values> {
  /** Write with this one: see `useWrite`. */
  cms: Cms;
  /** The fields that differ from those that the form opened with, or last saved. With `stored`, the version too. */
  changes: Edit<Input>;
}

interface FormProps<Schema extends AnyObjectSchema, Values> {
  /** The one that the CMS checks the request with. */
  schema: SchemaSource<Schema>;
  initialValues: Values;
  /** For a record that can change under the form: `initialValues` follow it, and `view` shows it when the two clash. */
  stored?: { version: number; view: ReactNode };
  /** Gets the values as the schema cleans them. Whatever it throws is shown, and what was typed stays. */
  onSubmit: (input: InferType<Schema>, form: Submission<InferType<Schema>, Values>) => Promise<unknown>;
  /** Holds nothing worth asking about before it is left, as with a password. */
  throwaway?: boolean;
  /** Names the form where a page has several. */
  label?: string;
  children: ReactNode;
}

/** What became of the last submission. */
export type Outcome = { failure: unknown } | { saved: unknown } | { waiting: true } | undefined;

export const OutcomeContext = createContext<Outcome>(undefined);

const nested = <Values,>(fields: Record<string, string>): FormikErrors<Values> =>
  Object.entries(fields).reduce((errors, [path, key]) => setIn(errors, path, key), {});

const isRefusal = (error: unknown): error is ValidationError =>
  error instanceof Error && error.name === 'ValidationError';

function problemsOf<Values>(schema: AnyObjectSchema, values: Values): FormikErrors<Values> {
  try {
    schema.validateSync(values, { abortEarly: false });
    return {};
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return nested(fieldErrors(error, problemWithLimit));
  }
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function focusFirstProblem(form: HTMLFormElement | null): void {
  const field = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
  (field?.querySelector('input') ?? field)?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'center' });
}

/** Put fields and a `SubmitRow` inside. Problems show from the first submission on, and clear as they are fixed. */
export function Form<Schema extends AnyObjectSchema, Values extends FormikValues>({
  schema: source,
  initialValues,
  stored,
  onSubmit,
  throwaway,
  label,
  children,
}: FormProps<Schema, Values>): ReactNode {
  const { t } = useTranslation();
  const element = useRef<HTMLFormElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const getSchema = useSchema(source);
  // What leaving would not lose. Formik's own `dirty` follows `initialValues`, which a screen may change under it.
  const [kept, setKept] = useState(initialValues);
  /** The version that `kept` came from. It is forgotten once the person has been told of a newer one. */
  const [seen, setSeen] = useState(stored?.version);
  const changedIn = (values: Values): string[] =>
    Object.keys({ ...kept, ...values }).filter((name) => !isSame(values[name], kept[name]));
  const clashes = (values: Values): boolean =>
    changedIn(values).some((name) => changedIn(initialValues).includes(name));

  const submit = useWrite(
    (cms, { schema, values, form }: { schema: Schema; values: Values; form: FormikHelpers<Values> }) => {
      const input = schema.validateSync(values, { stripUnknown: true });
      const changed = changedIn(values).filter((name) => name in schema.fields);
      // A field that was emptied may be missing from `input`, and must still be sent.
      const changes = Object.fromEntries(changed.map((name) => [name, input[name] ?? null]));
      if (stored) changes.version = (clashes(values) ? seen : undefined) ?? stored.version;
      return onSubmit(input, { ...form, cms, changes: changes as Edit<InferType<Schema>> });
    },
    { inline: true, form: element },
  );
  const formik = useFormik<Values>({
    initialValues,
    validate: async (values) => problemsOf(await getSchema(), values),
    validateOnBlur: false,
    async onSubmit(values, form) {
      let saved = values;
      const resetForm: typeof form.resetForm = (state) => {
        saved = state?.values ?? formik.initialValues;
        form.resetForm(state);
      };
      const failed = await submit.run({ schema: await getSchema(), values, form: { ...form, resetForm } });
      if (failed?.failure instanceof PortalError) form.setErrors(nested(failed.failure.details.fields ?? {}));
      if (!failed) setKept(saved);
      if (failedWith(failed?.failure, 'record-changed')) setSeen(undefined);
      setOutcome(failed ?? { saved: values });
    },
  });
  const { submitCount, isSubmitting } = formik;

  const [awaitsSchema, setAwaitsSchema] = useState(false);
  /** Formik checks what it held at the press and sends what it holds afterwards, so no download may come between. */
  async function press(): Promise<void> {
    setOutcome(undefined);
    setAwaitsSchema(true);
    await getSchema();
    setAwaitsSchema(false);
    if (element.current) await formik.submitForm();
  }

  const isUntouched = !isSubmitting && isSame(formik.values, kept);
  const followStored = useEffectEvent(() => {
    if (!stored || !isUntouched || stored.version === seen) return;
    formik.resetForm({ values: initialValues });
    setKept(initialValues);
    setSeen(stored.version);
  });
  useEffect(() => followStored(), [stored?.version, isUntouched]);

  // A write that is on its way arrives without the form.
  useUnsavedWork(!throwaway && !isSubmitting && !isUntouched, element);
  useEarlyInput(element, formik);
  useEffect(() => {
    if (submitCount > 0 && !isSubmitting) focusFirstProblem(element.current);
  }, [submitCount, isSubmitting]);

  return (
    <FormikProvider value={{ ...formik, isSubmitting: isSubmitting || awaitsSchema }}>
      {/* POST, so that no password can end up in an address. */}
      <form
        ref={element}
        method="post"
        autoComplete="off"
        noValidate
        aria-label={label}
        className={styles.form}
        onFocus={() => void getSchema()}
        onSubmit={(event) => {
          event.preventDefault();
          // React would pass a dialog's submission on to the form that opened the dialog.
          event.stopPropagation();
          if (!isSubmitting && !awaitsSchema) void press();
        }}
      >
        <OutcomeContext value={submit.waiting ? { waiting: true } : outcome}>{children}</OutcomeContext>
        {stored && !isSubmitting && clashes(formik.values) && (
          <Notice role="status">
            <p>{t('requests.stored')}</p>
            {stored.view}
          </Notice>
        )}
      </form>
    </FormikProvider>
  );
}
