import type { ReactNode } from 'react';
import { ENVIRONMENTS } from '@shared/interests';
import { Icon } from '@/components/ui/Icon';
import { ENVIRONMENT_ICONS } from './environments';
import styles from './HeroArt.module.css';

/** Where each environment's marker stands along the path, and how near it looks. */
const STOPS = [
  [118, 352, 1.15],
  [388, 366, 1.15],
  [452, 292, 1],
  [196, 282, 0.95],
  [262, 226, 0.8],
  [404, 222, 0.75],
] as const;

/** A path through dunes and mountains to a fort, past the six environments. */
export function HeroArt(): ReactNode {
  return (
    <svg viewBox="0 0 560 420" className={styles.art} aria-hidden>
      <clipPath id="hero-arch">
        <path d="M20 392V260C20 120 136 12 280 12s260 108 260 248v132a28 28 0 0 1-28 28H48a28 28 0 0 1-28-28z" />
      </clipPath>
      <g clipPath="url(#hero-arch)">
        <rect width="560" height="420" fill="#fde7bd" />
        <circle cx="338" cy="128" r="104" fill="#fbd894" />
        <circle cx="338" cy="128" r="66" fill="var(--amber)" />
        <path d="M0 214l64-72 38 30 56-76 62 84 36-24 70 70H0z" fill="#7fb5a8" />
        <path d="M360 226l76-84 30 26 36-44 58 66v60z" fill="#7fb5a8" />
        <path d="M0 250l84-62 52 30 58-40 60 24 84-30 80 24 62-16 80 44v80H0z" fill="#2f8277" />
        <g fill="var(--teal-deep)">
          <path d="M292 186l4-62h6v6h6v-6h6v6h6v-6h6l1 24h8v-6h6v6h7v-6h6v6h5l1-12h5v5h5v-5h5v5h5v-5h5l3 50z" />
          <path d="M311 124V98l18 6-15 6v14z" />
        </g>
        <path d="M335 186v-13a7 7 0 0 1 14 0v13zM308 142h5v11h-5zM370 152h4v9h-4z" fill="#fde7bd" />
        <path d="M0 270c110-50 190-20 270-62s130-28 170-4 80 30 120 22v200H0z" fill="#efc983" />
        <path d="M0 330c90-60 180-50 280-20s190-30 280-34v150H0z" fill="#e5b263" />
        <path d="M0 386c120-40 200 10 320 0s170-40 240-26v70H0z" fill="#d99c47" />
        <path
          d="M150 420c20-52 236-66 236-104 0-26-150-24-146-56 3-26 104-30 106-48 1-10-10-16-9-26h10c0 10 16 14 16 28 0 26-86 32-86 47 0 18 160 16 160 58 0 48-140 62-140 101z"
          fill="var(--sand)"
        />
        {[
          [66, 318, 1],
          [502, 372, 1.1],
        ].map(([x, y, scale]) => (
          <g key={x} transform={`translate(${x} ${y}) scale(${scale})`} fill="var(--teal)">
            <path d="M-4 0c3-22 3-42 1-62h5c4 20 4 40 3 62z" />
            <path d="M0-60c-12-14-28-12-38 2 14-6 26-6 38-2zm0 0c12-14 28-12 38 2-14-6-26-6-38-2zm0 0c-4-18-16-26-30-24 12 6 22 14 30 24zm0 0c4-18 16-26 30-24-12 6-22 14-30 24zm0 0c-14-2-24 8-26 22 8-10 16-18 26-22zm0 0c14-2 24 8 26 22-8-10-16-18-26-22z" />
          </g>
        ))}
      </g>
      {ENVIRONMENTS.map((code, index) => {
        const icon = ENVIRONMENT_ICONS[code];
        const [x, y, scale] = STOPS[index] ?? STOPS[0];
        return (
          <g key={code} data-environment={code} transform={`translate(${x} ${y}) scale(${scale})`}>
            <ellipse cy="16" rx="14" ry="4" fill="var(--teal-deep)" opacity="0.2" />
            <path
              d="M0 16L-15-4a25 25 0 1 1 30 0z"
              fill="var(--tone)"
              stroke="var(--surface)"
              strokeWidth="3"
              strokeLinejoin="round"
            />
            <Icon of={icon} x={-12} y={-36} size={24} color="var(--surface)" />
          </g>
        );
      })}
    </svg>
  );
}
