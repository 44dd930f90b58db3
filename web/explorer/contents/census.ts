import { countOf } from '../../../core/format.ts';
import type { View } from '../scene/view.ts';

export function census({ nodes }: View): string {
  const titles = [...nodes.values()].filter(({ node }) => node.type === 'title').length;
  return `${countOf(titles, 'title')} and ${countOf(nodes.size - titles, 'person', 'people')}`;
}
