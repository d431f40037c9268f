import { Icon, type LucideProps } from 'lucide-react';
import type { ReactNode } from 'react';

type Draw = (props: LucideProps & { icon?: object }, ref: unknown) => ReactNode;

/** Lucide works an icon's attributes out on every use, a tenth of a page's time. This keeps each result. */
export function keepDrawnIcons(): void {
  const component = Icon as unknown as { render: Draw };
  const draw = component.render;
  const drawn = new WeakMap<object, Map<string, ReactNode>>();

  component.render = (props, ref) => {
    const { icon, size, strokeWidth, className, ...others } = props;
    if (!icon || Object.keys(others).length > 0) return draw(props, ref);
    const looks = drawn.get(icon) ?? new Map<string, ReactNode>();
    const look = `${size} ${strokeWidth} ${className}`;
    if (!looks.has(look)) drawn.set(icon, looks.set(look, draw(props, ref)));
    return looks.get(look);
  };
}
