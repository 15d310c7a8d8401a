import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** From the top down. A layer may import only its own row and those below. */
const LAYERS = [
  ['app'],
  ['components'],
  ['workers'],
  ['lib/api', 'lib/cli'],
  ['lib/overview', 'lib/demo'],
  ['lib/backup', 'lib/webhooks', 'lib/activity'],
  ['lib/privacy', 'lib/transfer', 'lib/memory-tool'],
  ['lib/orchestrator', 'lib/courses'],
  ['lib/review', 'lib/runs', 'lib/chat'],
  ['lib/sleep', 'lib/facts'],
  ['lib/recall'],
  ['lib/memory'],
  ['lib/agents', 'lib/access'],
  ['lib/reasoning'],
  ['lib/embedding'],
  ['lib/db'],
  ['lib/system'],
  ['lib/core'],
];

const upwardImports = LAYERS.slice(1).map((target, above) => ({
  target,
  from: LAYERS.slice(0, above + 1).flat(),
  message: 'Imports run down the layers. To start work above, queue a job.',
}));

const pagesUseTheApi = {
  target: ['app', 'components'],
  from: 'lib',
  except: ['core', 'api/mount.ts'],
  message: 'Pages reach data through the public API.',
};

const TESTS = ['**/*.test.{ts,tsx}', 'test/**', 'e2e/**'];

export default defineConfig(
  globalIgnores(['.next', 'dist', 'lib/db/generated', 'next-env.d.ts', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: {
      'import-x': /** @type {import('eslint').ESLint.Plugin} */ (/** @type {unknown} */ (importX)),
    },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: [...upwardImports, pagesUseTheApi] }],
    },
  },
  { files: ['{app,components}/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['lib/core/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*', '!node:util'] }],
      'no-restricted-globals': ['error', 'process', 'fetch', 'performance', 'setTimeout'],
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            "NewExpression[callee.name='Date'][arguments.length=0]",
            "MemberExpression[object.name='Date'][property.name='now']",
            "MemberExpression[object.name='Math'][property.name='random']",
          ].join(),
          message: 'Time and randomness are passed in.',
        },
      ],
    },
  },
);
