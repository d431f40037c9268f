import type { ReactNode } from 'react';
import renderer from 'react-dom/server.edge';

/**
 * Next's pages router renders to a byte stream, only to join it into a string again, and encodes each tag and
 * attribute on its own. React's string renderer gives the same HTML for less, as long as no page suspends.
 */
export function renderPagesAsStrings(): void {
  renderer.renderToReadableStream = async (page: ReactNode) => {
    const html = Buffer.from(renderer.renderToString(page));
    const stream = new ReadableStream({
      start(controller) {
        controller.enqueue(html);
        controller.close();
      },
    });
    return Object.assign(stream, { allReady: Promise.resolve() });
  };
}
