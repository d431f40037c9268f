// Starts the scripts that components/layout/DocumentHead.tsx held back. Browsers keep this file for a day.
function startScripts() {
  for (const held of document.querySelectorAll('script[type="text/held"]')) {
    // As written, not as a whole address: Next knows a script by it.
    const src = held.getAttribute('src');
    held.replaceWith(Object.assign(document.createElement('script'), { src, async: false }));
  }
}

// A tab in the background is not painted.
if (document.hidden) startScripts();
else requestAnimationFrame(() => setTimeout(startScripts));
