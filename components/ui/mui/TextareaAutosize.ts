// It has no styles of its own, so it needs no theme.
export { default as TextareaAutosize } from '@mui/material/TextareaAutosize';
