import { startTransition } from 'react';
import client, { type Root } from 'react-dom/client';

/**
 * Next's pages router hydrates in one piece, which freezes a cheap phone for half a second. As a transition, which
 * is how its app router does it, React pauses every few milliseconds for scrolling and taps.
 */
export function hydrateInSlices(): void {
  const { hydrateRoot } = client;
  client.hydrateRoot = (...parameters) => {
    let root!: Root;
    startTransition(() => void (root = hydrateRoot(...parameters)));
    return root;
  };
}
