import type { Meta } from '../../../api/meta/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { type Scene, subjectIds } from '../scene/scene.ts';
import type { Shown, View } from '../scene/view.ts';
import { colourChoices } from './colours.ts';
import type { Group } from './groups.ts';
import { chosen } from './look-choice.ts';
import { dimensionsOf, sizeChoices } from './sizes.ts';

/** A node as it is drawn. */
export interface Figure extends Shown {
  width: number;
  height: number;
  /** Its size, from 0 to 1. */
  share: number;
  /** Undefined where the chosen colours say nothing of it. */
  colour: string | undefined;
  isSubject: boolean;
}

export interface Appearance {
  figures: ReadonlyMap<string, Figure>;
  /** What the colours stand for. */
  colourLabel: string;
  groups: Group[];
}

export function appearanceOf(scene: Scene, view: View, meta?: Meta): Appearance {
  const { label: colourLabel, groupsOf } = chosen(colourChoices(scene, meta), scene.look.colour);
  const groups = groupsOf(scene, view);
  const colours = new Map(groups.flatMap(({ ids, colour }) => ids.map((id) => [id, colour])));

  // A person whom the scene is about has every link, and would dwarf the regulars if they set the scale.
  const subject = subjectIds(scene.subject);
  const size = chosen(sizeChoices(meta), scene.look.size);
  const scaleOf = (type: Node['type']): ((shown: Shown) => number) =>
    size[type](
      [...view.nodes.values()].filter(
        ({ node }) => node.type === type && !(type === 'person' && subject.includes(node.id)),
      ),
    );
  const scales = { title: scaleOf('title'), person: scaleOf('person') };

  const figures = new Map<string, Figure>();
  for (const [id, shown] of view.nodes) {
    const isSubject = subject.includes(id);
    const share = isSubject && size.key === 'auto' ? 1 : Math.min(1, Math.max(0, scales[shown.node.type](shown) || 0));
    figures.set(id, { ...shown, ...dimensionsOf(shown.node, share), share, colour: colours.get(id), isSubject });
  }
  return { figures, colourLabel, groups };
}
