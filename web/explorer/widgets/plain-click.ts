import type { MouseEvent } from 'react';

/** With a key held down, a click on a link is the browser's, to open a tab or a window. */
export const isPlainClick = ({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean => !(ctrlKey || metaKey || shiftKey);
