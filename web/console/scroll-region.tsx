import type { ComponentProps, ReactNode } from 'react';

/** Holds what may be wider or longer than the page allows, and lets a keyboard scroll it. */
export function ScrollRegion({
  label,
  className = '',
  ...rest
}: ComponentProps<'section'> & { label: string }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: only a focused region scrolls by keyboard
  return <section aria-label={label} tabIndex={0} className={`scroll-region ${className}`} {...rest} />;
}
