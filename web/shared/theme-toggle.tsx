import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './button.tsx';
import { toggleTheme, useTheme } from './theme.ts';

export function ThemeToggle(): ReactNode {
  const dark = useTheme() === 'dark';
  return <IconButton icon={dark ? Sun : Moon} label={dark ? 'Light theme' : 'Dark theme'} onClick={toggleTheme} />;
}
