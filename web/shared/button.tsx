import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

export function Button({ variant = 'plain', icon: Icon, className = '', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${variant} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** The accessible name, and the tooltip unless `title` is given. */
  label: string;
}

export function IconButton({ label, className = '', ...rest }: IconButtonProps): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} className={`icon-only ${className}`} {...rest} />;
}
