import { loadConfig } from '../../pipeline/config.ts';
import { findSubject } from '../../pipeline/lineage/find-subject.ts';
import { findUnused } from '../../pipeline/lineage/reach.ts';
import { type Lineage, traceProject } from '../../pipeline/lineage/trace-project.ts';
import { loadProject, type Project } from '../../pipeline/project.ts';
import { notify, report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { type Answer, answerColumn, answerGraph, answerModel, labelSources } from './answers.ts';

export interface LineageOptions extends ReportOptions {
  mermaid?: boolean;
  unused?: boolean;
}

function answerFor(name: string | undefined, project: Project, lineage: Lineage): Answer {
  if (name === undefined) return answerGraph(lineage);
  const subject = findSubject(name, project, lineage);
  return 'id' in subject ? answerColumn(subject, project, lineage) : answerModel(subject, lineage);
}

export async function showLineage(name: string | undefined, options: LineageOptions): Promise<void> {
  const project = await loadProject(await loadConfig(options));
  const lineage = traceProject(project);
  const answer = options.unused ? undefined : answerFor(name, project, lineage);

  const problems = [...project.problems, ...lineage.problems];
  for (const { file, message } of problems) notify(`${file}: ${message}.`);
  // As in a build, a broken draft holds back nothing but itself.
  const isIncomplete = problems.some(({ layer }) => layer !== 'draft' || (answer && name === undefined));

  if (!answer) {
    if (isIncomplete) throw new Error('Mend these models first: without them, a column in use could look unused.');
    const label = labelSources(project);
    report(options, { unused: findUnused(project, lineage) }, ({ unused }) =>
      unused.length > 0 ? unused.map(label).join('\n') : 'Gold needs every column of every source.',
    );
    return;
  }
  report(options, answer.json, options.mermaid ? answer.mermaid : answer.tree);
  if (isIncomplete) throw new Error('The answer leaves out these models, whose columns cannot be followed.');
}
