export { default as common } from '@/locales/ar/common.json';
export { default as errors } from '@/locales/ar/errors.json';
export { default as search } from '@/locales/ar/search.json';
