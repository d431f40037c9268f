import { useRef } from 'react';
import { whenLoaded } from '../requests/on-demand';

/** A form that is on the page from the start gives a function that imports it, so that yup waits until the form is used. */
export type SchemaSource<Schema> = Schema | (() => Promise<Schema>);

/** Gives the function that brings the schema. It waits for as long as the script does not come. */
export function useSchema<Schema extends object>(source: SchemaSource<Schema>): () => Promise<Schema> {
  // All wait on one download, and so go on in the order in which they asked.
  const arrival = useRef<Promise<unknown>>(undefined);
  return async () => {
    if (typeof source !== 'function') return source;
    await (arrival.current ??= whenLoaded(source));
    return whenLoaded(source);
  };
}
