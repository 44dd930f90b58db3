import { useEffect } from 'react';
import { useExplorer } from '../store.ts';

/** In order of preference. */
const HAVENS = ['.panel', '.connection', '.graph-canvas[tabindex]'];

/**
 * Choosing a result, following a row or closing a panel removes the control that had the focus. The focus then goes to
 * what took its place, and not back to the top of the page.
 */
export function useFocusRescue(): void {
  const subject = useExplorer(({ history }) => history.present.subject);
  const panel = useExplorer(({ panel, selection }) => (panel === 'details' ? selection[0] : panel));
  useEffect(() => {
    if (panel === 'filters' || panel === 'lists') document.querySelector<HTMLElement>('.panel')?.focus();
  }, [panel]);
  useEffect(() => {
    // A page that has only just loaded is read from its top.
    if (document.activeElement !== document.body || !navigator.userActivation.hasBeenActive) return;
    HAVENS.map((haven) => document.querySelector<HTMLElement>(haven))
      .find(Boolean)
      ?.focus({ preventScroll: true });
  }, [subject, panel]);
}
