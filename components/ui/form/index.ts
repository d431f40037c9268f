export { CheckboxField } from './CheckboxField';
export { ChoiceField } from './ChoiceField';
export { DateField } from './DateField';
export { FieldRow } from './FieldRow';
export { Form } from './Form';
export { SelectField } from './SelectField';
export { SubmitRow } from './SubmitRow';
export { TextField } from './TextField';
