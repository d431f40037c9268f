import { Head } from 'next/document';
import type { JSX } from 'react';

type Files = Parameters<Head['getScripts']>[0];

/**
 * Holds a page's scripts back until it has been painted. It can be read and browsed without them, and on a slow line
 * they would take turns with its styles and fonts.
 */
export class DocumentHead extends Head {
  getDynamicChunks(): JSX.Element[] {
    return [];
  }

  getScripts(files: Files): JSX.Element[] {
    return [
      <template key="held" data-scripts="">
        {super.getDynamicChunks(files)}
        {super.getScripts(files)}
      </template>,
      <script key="starter" src="/after-paint.js" defer />,
    ];
  }
}
