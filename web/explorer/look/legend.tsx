import type { ReactNode } from 'react';
import { changeLook } from '../actions/edit.ts';
import { select, spotlighting } from '../actions/select.ts';
import { useMeta } from '../client/queries.ts';
import type { Look, Scene } from '../scene/scene.ts';
import { setExplorer } from '../store.ts';
import { colourChoices } from './colours.ts';
import type { Group } from './groups.ts';
import { chosen, type LookChoice } from './look-choice.ts';
import { sizeChoices } from './sizes.ts';
import './legend.css';

interface LookSelectProps {
  label: string;
  part: keyof Look;
  choices: LookChoice[];
  value: LookChoice;
  hint?: string;
}

function LookSelect({ label, part, choices, value, hint }: LookSelectProps): ReactNode {
  return (
    <label className="look-select" title={hint}>
      <span>{label}</span>
      <select
        aria-label={`${label} by`}
        value={value.key}
        onChange={({ target }) => changeLook({ [part]: target.value })}
      >
        {choices.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function selectGroup(ids: string[]): void {
  select(ids);
  // A finger never leaves the button, so the spotlight would stay on.
  setExplorer({ spotlight: [] });
}

/** What colour and size stand for, and the way to change it. Pointing at a colour lights its nodes; a click selects them. */
export function Legend({ scene, groups }: { scene: Scene; groups: Group[] }): ReactNode {
  const { look, peopleOnly } = scene;
  const meta = useMeta();
  const [colours, sizes] = [colourChoices(scene, meta), sizeChoices(meta)];
  const size = chosen(sizes, look.size);
  return (
    <div className="legend">
      <LookSelect label="Colour" part="colour" choices={colours} value={chosen(colours, look.colour)} />
      <ul className="plain-list" aria-label="Legend">
        {groups.map(({ name, colour, ids }) => (
          <li key={name + colour}>
            <button
              type="button"
              aria-label={`Select: ${name}`}
              onClick={() => selectGroup(ids)}
              {...spotlighting(ids)}
            >
              <span className="swatch" style={{ background: colour }} /> {name}
            </button>
          </li>
        ))}
        {peopleOnly ? (
          <li>
            <span className="legend-line thickening" /> Titles shared in this scene
          </li>
        ) : (
          <li title="Directing, writing and other work behind the camera">
            <span className="legend-line" /> Crew
          </li>
        )}
      </ul>
      <LookSelect label="Size" part="size" choices={sizes} value={size} hint={size.hint} />
    </div>
  );
}
