import type { ReactNode } from 'react';
import { ENVIRONMENTS, type InterestProfile } from '@shared/interests';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { ENVIRONMENT_ICONS } from './environments';
import styles from './Interests.module.css';

const RADIUS = 100;
/** A score of zero sits just off the centre, so that the shape never collapses to a line. */
const HUB = 0.08;

function corner(index: number, distance: number): { x: number; y: number } {
  const angle = (index * Math.PI) / 3;
  // Whole numbers: the server's and the browser's sines can differ in the last digit.
  return { x: Math.round(Math.sin(angle) * distance), y: Math.round(-Math.cos(angle) * distance) };
}

const outline = (distanceOf: (index: number) => number): string =>
  ENVIRONMENTS.map((_, index) => corner(index, distanceOf(index)))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');

/** `shares` run from 0 to 1. Put InterestBars beside it, which says the same in text. */
export function Hexagon({ shares, label }: { shares: InterestProfile; label: string }): ReactNode {
  const { t } = useTranslation();
  const distances = ENVIRONMENTS.map((code) => RADIUS * (HUB + (1 - HUB) * shares[code]));

  return (
    <svg viewBox="-170 -168 340 336" role="img" aria-label={label} className={styles.hexagon}>
      {[1, 2 / 3, 1 / 3].map((ring) => (
        <polygon key={ring} points={outline(() => RADIUS * ring)} className={styles.ring} />
      ))}
      <polygon points={outline((index) => distances[index] ?? 0)} className={styles.shape} />
      {ENVIRONMENTS.map((code, index) => {
        const icon = ENVIRONMENT_ICONS[code];
        const point = corner(index, distances[index] ?? 0);
        const badge = corner(index, RADIUS + (index % 3 === 0 ? 26 : 42));
        return (
          <g key={code} data-environment={code}>
            <circle cx={point.x} cy={point.y} r={5.5} className={styles.point} />
            <circle cx={badge.x} cy={badge.y} r={17} fill="var(--tone-tint)" />
            <Icon of={icon} x={badge.x - 10} y={badge.y - 10} size={20} color="var(--tone)" />
            <text x={badge.x} y={badge.y + (badge.y < 0 ? -25 : 34)}>
              {t(`environment.${code}`)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
