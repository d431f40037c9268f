const { readdirSync } = require('node:fs');
const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const { createTypeScriptImportResolver } = require('eslint-import-resolver-typescript');
const { importX } = require('eslint-plugin-import-x');
// @ts-expect-error The plugin ships no types.
const jsxA11y = require('eslint-plugin-jsx-a11y');
const reactHooks = require('eslint-plugin-react-hooks');
const globals = require('globals');
const typescript = require('typescript-eslint');
const { CMS_FEATURES, WEB_FEATURES } = require('./features.config');

/** Each layer may import those after it, and none before it. @param {string[]} layers */
const oneWay = (layers) =>
  layers.slice(1).map((target, index) => ({
    target,
    from: layers.slice(0, index + 1),
    message: `Imports run one way: ${layers.join(' → ')}.`,
  }));

/**
 * @param {string[]} target
 * @param {string} from
 * @param {string[]} except
 * @param {string} message
 */
const only = (target, from, except, message) => ({ target, from, except, message });

/**
 * @param {string} parent
 * @param {string[]} ranked
 */
function rankedFeatures(parent, ranked) {
  // Strapi names a type by its path, so some folders are there only to hold a schema.
  const hasCode = (/** @type {string} */ name) =>
    readdirSync(`${__dirname}/${parent}/${name}`).some((entry) => entry !== 'content-types');
  const unranked = readdirSync(`${__dirname}/${parent}`).filter(
    (name) => !ranked.includes(name) && hasCode(name),
  );
  if (unranked.length > 0) throw new Error(`Rank ${parent}/{${unranked}} in features.config.js.`);
  return ranked.map((name, rank) =>
    only(
      [`${parent}/${name}`],
      parent,
      ranked.slice(0, rank + 1),
      'A feature imports only those before it in features.config.js.',
    ),
  );
}

/** @param {string} name */
const oneDoor = (name) =>
  only(
    [
      'cms/src/app',
      'cms/src/extensions',
      ...CMS_FEATURES.filter((other) => other !== name).map((other) => `cms/src/api/${other}`),
    ],
    `cms/src/api/${name}`,
    ['index.ts'],
    'Import a feature through its index.ts.',
  );

const WEB = ['pages', 'components', 'store', 'services'];

const ZONES = [
  ...oneWay(WEB),
  ...oneWay(['features', 'shell', 'catalogue', 'ui'].map((layer) => `components/${layer}`)),
  ...oneWay(['app', 'api', 'platform', 'integrations'].map((layer) => `cms/src/${layer}`)),
  ...rankedFeatures('components/features', WEB_FEATURES),
  ...rankedFeatures('cms/src/api', CMS_FEATURES),
  ...CMS_FEATURES.map(oneDoor),
  only([...WEB, 'styles', 'worker'], 'cms', ['src/shared'], 'The web app sees only cms/src/shared.'),
  only(['cms/src/shared'], 'cms/src', ['shared'], 'Shared code runs in the browser too.'),
  only(['cms/src/domain'], 'cms/src', ['domain', 'shared'], 'Domain rules are plain functions.'),
  only(
    ['cms/src/admin'],
    'cms/src',
    ['admin', 'platform/content-model', 'shared'],
    'Admin pages run in the browser.',
  ),
  only(['cms'], '.', ['cms'], 'The CMS stands alone, with packages of its own.'),
  {
    target: 'cms/src/api/*/services/**',
    from: ['cms/src/api/*/controllers/**', 'cms/src/api/*/routes/**'],
    message: 'Imports run one way: routes → controllers → services.',
  },
];

const BANS = {
  axios: { regex: '^axios(/|$)', message: 'Only services/ calls the CMS.' },
  yup: { regex: '^yup(/|$)', message: 'Schemas live in cms/src/shared, so that both apps use one yup.' },
  mui: { regex: '^@mui/material(/|$)', message: 'Use components/ui/mui, which brings the theme.' },
  kinds: {
    regex: '^@shared/(kinds|define-kind|fields)(/|$)',
    allowTypeImports: true,
    message:
      "The kinds' declarations are too heavy for the browser. Take what it needs in a *.precomputed.ts file.",
  },
  texts: {
    regex: 'i18next',
    importNames: ['useTranslation'],
    message: 'Use the one in components/ui/texts, which costs a fraction.',
  },
  link: { regex: '^next/link$', message: 'Use components/ui/Link, which prefetches nothing.' },
  strapi: { regex: '^@strapi/', message: 'This code must run without Strapi.' },
};

const SERVICE_BY_NAME = {
  selector: 'CallExpression[callee.property.name=/^(service|controller)$/][arguments.0.value=/^api::/]',
  message: "Import the feature's index.ts, so that the order of features can be checked.",
};

const STRAPI_TABLE = '/\\b(up_users|(strapi|admin|files|upload)_[a-z_]+)\\b/';

const STRAPI_INTERNALS = [
  'MemberExpression[object.name="strapi"][property.name=/^(services?|plugins?|admin|get|store|eventHub)$/]',
  'MemberExpression[object.property.name="db"][property.name=/^(metadata|dialect|schema)$/]',
  'MemberExpression[object.property.name="connection"][property.name="client"]',
  'MemberExpression[object.property.name="server"][property.name=/^(app|router|routes)$/]',
  'MemberExpression[object.property.name="config"][property.name="set"]',
  'Literal[value=/^(admin::|plugin::(?!users-permissions)|STRAPI_)/]',
  `Literal[value=${STRAPI_TABLE}]`,
  `TemplateElement[value.raw=${STRAPI_TABLE}]`,
  'CallExpression:matches([callee.name=/^(db|trx)$/], [callee.property.name=/^(connection|from|join)$/])[arguments.0.value=/^files\\b/]',
].map((selector) => ({
  selector,
  message: 'An upgrade of Strapi may change this. Put it in platform/strapi, with its reason and a test.',
}));

/** @param {(keyof typeof BANS)[]} names @returns {import('eslint').Linter.RulesRecord} */
const ban = (...names) => ({
  'no-restricted-imports': ['error', { patterns: names.map((name) => BANS[name]) }],
});

module.exports = defineConfig(
  { ignores: ['**/.*/', 'dist/', 'cms/dist/', 'public/sw.js', 'test-results/', 'next-env.d.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: `${__dirname}/tsconfig.json` })],
    },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: __dirname, zones: ZONES }],
      ...ban('axios', 'yup', 'mui'),
    },
  },
  {
    files: ['{components,store}/**'],
    ignores: ['**/*.precomputed.ts', 'components/ui/Link.tsx'],
    rules: ban('axios', 'yup', 'mui', 'kinds', 'texts', 'link'),
  },
  { files: ['components/ui/mui/**', 'styles/**'], rules: ban('axios', 'yup') },
  { files: ['services/**'], rules: ban('yup') },
  { files: ['services/*.ts'], ignores: ['**/*.precomputed.ts'], rules: ban('yup', 'kinds') },
  { files: ['cms/src/integrations/**'], rules: ban('yup', 'mui') },
  { files: ['cms/src/shared/**'], rules: ban('axios', 'strapi') },
  { files: ['cms/src/domain/**'], rules: ban('axios', 'yup', 'strapi') },
  {
    files: ['cms/src/{domain,shared}/**'],
    rules: { 'no-restricted-globals': ['error', { name: 'strapi', message: BANS.strapi.message }] },
  },
  {
    files: [`{${WEB.join()}}/**/*.{ts,tsx}`, 'cms/src/admin/**/*.{ts,tsx}'],
    extends: [jsxA11y.flatConfigs.recommended],
    plugins: { 'react-hooks': { rules: reactHooks.rules } },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{components,pages}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.name="dynamic"]:not(:has(Property[value.name=/^(InPlace|Unseen)$/]))',
          message:
            'Give it `loading: InPlace` or `loading: Unseen`, so that a failed script is asked for again.',
        },
      ],
    },
  },
  {
    files: ['cms/{config,src}/**'],
    rules: { 'no-restricted-syntax': ['error', SERVICE_BY_NAME, ...STRAPI_INTERNALS] },
  },
  {
    files: ['cms/src/{admin,platform}/strapi/**'],
    rules: { 'no-restricted-syntax': ['error', SERVICE_BY_NAME] },
  },
  { files: ['**/*.{js,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['tests/**'],
    rules: {
      // Playwright reads a fixture's needs from its first parameter, even when it has none.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      'no-restricted-properties': [
        'error',
        ...['describe', 'it', 'test'].map((object) => ({ object, property: 'only' })),
      ],
    },
  },
);
