import { expect, onTestFinished, test, vi } from 'vitest';
import { fact } from '../../../tests/explorer/sample-scenes.ts';
import { factInWords } from './describe.ts';

test.each(['America/Los_Angeles', 'Asia/Tokyo'])('a fact keeps its day in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  const values = ['2020-05-01', '2020-05-01T00:30:00', '2020-05-01T23:30:00', '2020-05-01T23:30:00+00:00'];
  expect(values.map((value) => factInWords(fact('seen', 'date'), value))).toEqual(values.map(() => '1 May 2020'));
});
