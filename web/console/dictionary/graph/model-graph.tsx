import { Maximize, Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { ColumnReport, DictionaryEntry } from '../../../../console/dictionary/schemas.ts';
import { IconButton } from '../../../shared/button.tsx';
import type { Camera } from '../../../shared/canvas/camera.ts';
import { GraphCanvas } from '../../../shared/canvas/graph-canvas.tsx';
import { useTheme } from '../../../shared/theme.ts';
import { toElements } from './elements.ts';
import { entriesAround } from './entries-around.ts';
import { layOut } from './lay-out.ts';
import { lightWay } from './light-way.ts';
import { createStylesheet } from './stylesheet.ts';

interface ModelGraphProps {
  entries: DictionaryEntry[];
  chosen?: string;
  report?: ColumnReport;
  onChoose(relation: string): void;
}

export function ModelGraph({ entries, chosen, report, onChoose }: ModelGraphProps): ReactNode {
  const [camera, setCamera] = useState<Camera | null>(null);
  const theme = useTheme();
  const shown = useMemo(() => entriesAround(entries, chosen), [entries, chosen]);
  const layout = useMemo(() => layOut(shown), [shown]);
  const way = useMemo(() => report && lightWay(entries, report), [entries, report]);
  const elements = useMemo(() => toElements(shown, layout, chosen, way), [shown, layout, chosen, way]);
  const stylesheet = useMemo(createStylesheet, [theme]);

  useEffect(() => camera?.fit([...layout.positions.keys()], { instant: true }), [camera, layout]);
  // From where all the models can be seen, a column's name cannot be read.
  useEffect(() => way && camera?.fit([...way.columns.keys()]), [camera, way]);

  return (
    <div className="model-graph card">
      <GraphCanvas
        ref={setCamera}
        elements={elements}
        stylesheet={stylesheet}
        label={report ? `The models, with the way of ${report.column} lit` : 'The models, each below what it reads'}
        onTap={(relation) => relation && onChoose(relation)}
      />
      {shown !== entries && (
        <p className="badge graph-note">
          {shown.length} of {entries.length} drawn. Choose a model to see those around it.
        </p>
      )}
      {way && (
        <ul className="plain-list row graph-legend">
          <li>values</li>
          <li className="shaping">keys and filters</li>
        </ul>
      )}
      <div className="graph-tools">
        <IconButton icon={Plus} label="Zoom in" onClick={() => camera?.zoomBy(1.4)} />
        <IconButton icon={Minus} label="Zoom out" onClick={() => camera?.zoomBy(1 / 1.4)} />
        <IconButton icon={Maximize} label="Fit all models" onClick={() => camera?.fit()} />
      </div>
    </div>
  );
}
