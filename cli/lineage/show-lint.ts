import { countOf } from '../../core/format.ts';
import { loadConfig } from '../../pipeline/config.ts';
import { lintProject } from '../../pipeline/lint/lint-project.ts';
import type { Finding } from '../../pipeline/lint/rule.ts';
import { loadProject } from '../../pipeline/project.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';

function describe(findings: Finding[], modelCount: number): string {
  if (findings.length === 0) return `No findings in ${modelCount} models.`;
  const entries = findings.map(({ file, rule, message, remedy }) => `${file}\n  ${message} [${rule}]\n  ${remedy}`);
  return [...entries, `${countOf(findings.length, 'finding')}.`].join('\n\n');
}

export async function showLint(options: ReportOptions): Promise<void> {
  const project = await loadProject(await loadConfig(options));
  const findings = lintProject(project);
  report(options, { findings }, () => describe(findings, project.models.length));
  if (findings.length > 0) process.exitCode = 1;
}
