import type { ReactNode } from 'react';
import { type Command, GO, NODES, SCENE } from './commands.ts';
import './shortcuts.css';

const GROUPS: Record<string, Pick<Command, 'label' | 'keys'>[]> = {
  Anywhere: [...Object.values(GO), { label: 'Add a search result', keys: ['Shift+Enter'] }],
  'Selected nodes': [...Object.values(NODES), { label: 'Move', keys: ['Shift+Arrows'] }],
  'The scene': [...Object.values(SCENE), { label: 'Pan', keys: ['Arrows'] }],
  Lists: [
    { label: 'Previous, next', keys: ['↑+↓'] },
    { label: 'Select', keys: ['Enter'] },
    { label: 'Select several', keys: ['Shift+Enter'] },
  ],
};

export function ShortcutsSheet(): ReactNode {
  return (
    <>
      <div className="shortcuts">
        {Object.entries(GROUPS).map(([group, commands]) => (
          <section key={group}>
            <h3 className="eyebrow">{group}</h3>
            <dl>
              {commands.map(({ label, keys: [chord = ''] }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    {chord.split(/(?<=.)\+/).map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p className="muted small">
        On the canvas, double-click or double-tap a node to expand it. Shift-click or shift-drag selects several, as do
        the tick boxes in the list.
      </p>
    </>
  );
}
