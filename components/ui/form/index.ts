export { CheckboxField } from './CheckboxField';
export { ChoiceField } from './ChoiceField';
export { useFieldError } from './Field';
export { FieldRow } from './FieldRow';
export { Form } from './Form';
export { SelectField } from './SelectField';
export { SubmitRow } from './SubmitRow';
export { TextField } from './TextField';
