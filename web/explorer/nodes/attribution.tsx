import type { ReactNode } from 'react';
import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import type { Meta } from '../../../api/meta/schemas.ts';
import { formatDay } from '../../../core/format.ts';
import './nodes.css';

/** Whose data the catalogue is, and of what day. */
export const imdbAttribution = ({ attribution, snapshotDate, builtAt }: Meta): string =>
  `${attribution} ${snapshotDate ? 'Snapshot of' : 'Built on'} ${formatDay(snapshotDate ?? builtAt, 'long')}.`;

/** Each notice that the facts' owners ask for, once, with its logo. */
export function attributionsOf(facts: FactDeclaration[]): Map<string, string | null> {
  const logos = new Map<string, string | null>();
  for (const { attribution, logo } of facts) if (attribution) logos.set(attribution, logos.get(attribution) ?? logo);
  return logos;
}

export function Attributions({ facts }: { facts: FactDeclaration[] }): ReactNode {
  return [...attributionsOf(facts)].map(([notice, logo]) => (
    <p key={notice} className="attribution">
      {logo && <img src={logo} alt="" />} {notice}
    </p>
  ));
}
