/** A ref for a heading (`tabIndex={-1}`) that appears in place of the control that held the focus. */
export function takeFocus(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}
