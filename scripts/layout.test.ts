import { expect, test } from 'vitest';
import { findLayoutFaults } from './layout.ts';

test('imports that point down the layout are no fault', () => {
  const sources = {
    'api/paths/routes.ts': "import { a } from '../graph/graph.ts';\nimport { z } from 'zod';",
    'api/graph/graph.ts': "import { b } from '../../core/ids.ts';\nimport { c } from '../limits.ts';",
    'web/explorer/app.tsx': "import type {\n  Title,\n} from '../../api/nodes/schemas.ts';",
  };
  expect(findLayoutFaults(sources)).toEqual([]);
});

test.each([
  ['api/app.ts', "import { a } from '../pipeline/step.ts';", 'api/ may not import pipeline/'],
  ['db/marts.ts', "export { a } from '../api/limits.ts';", 'db/ may not import api/'],
  ['tables/zip.ts', "const a = await import('../db/ids.ts');", 'tables/ may not import db/'],
  ['core/ids.ts', "import { hash } from 'node:crypto';", 'core/ runs in a browser too'],
  ['web/app.tsx', "import { Title } from '../api/nodes/schemas.ts';", 'web/ takes only types from a server'],
  ['pipeline/runs/run.ts', "import { DBOS } from '@dbos-inc/dbos-sdk';", 'DBOS stays above the runs'],
])('%s may not say %s', (file, source, reason) => {
  expect(findLayoutFaults({ [file]: source })).toEqual([expect.stringContaining(reason)]);
});

test('a cycle of folders is found at any depth, though no file is in one', () => {
  const sources = {
    'web/explorer/a/one.ts': "import { x } from '../b/deep/one.ts';",
    'web/explorer/b/two.ts': "import type { X } from '../c/one.ts';",
    'web/explorer/c/two.ts': "import '../a/two.css';",
  };
  expect(findLayoutFaults(sources)).toEqual([
    `web/explorer/a/ is in a cycle of folders:
  web/explorer/a/one.ts imports web/explorer/b/deep/one.ts
  web/explorer/b/two.ts imports web/explorer/c/one.ts
  web/explorer/c/two.ts imports web/explorer/a/two.css`,
  ]);
});
