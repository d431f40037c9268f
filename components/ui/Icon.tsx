import type { IconNode } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';

const drawings = new WeakMap<IconNode, { __html: string }>();

/** As text, since React would walk every shape of every icon on every page. */
function drawingOf(shapes: IconNode): { __html: string } {
  let drawing = drawings.get(shapes);
  if (!drawing) {
    const tags = shapes.map(([tag, attributes]) => {
      const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      return `<${tag} ${pairs.join(' ')}></${tag}>`;
    });
    drawings.set(shapes, (drawing = { __html: tags.join('') }));
  }
  return drawing;
}

interface IconProps extends ComponentProps<'svg'> {
  /** One of Lucide's. */
  of: IconNode;
  size?: number;
}

/** Hidden from screen readers, unless it has a label. `global.css` gives it its stroke. */
export function Icon({ of, size = 24, className, strokeWidth, ...rest }: IconProps): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      className={className ? `icon ${className}` : 'icon'}
      style={strokeWidth ? { strokeWidth } : undefined}
      aria-hidden={rest['aria-label'] ? undefined : true}
      {...rest}
      dangerouslySetInnerHTML={drawingOf(of)}
    />
  );
}
