// Starts the scripts that components/layout/DocumentHead.tsx held back. Browsers keep this file for a day.
function startScripts() {
  for (const template of document.querySelectorAll('template[data-scripts]')) {
    for (const { src } of template.content.querySelectorAll('script')) {
      document.head.append(Object.assign(document.createElement('script'), { src, async: false }));
    }
  }
}

// A tab in the background is not painted.
if (document.hidden) startScripts();
else requestAnimationFrame(() => setTimeout(startScripts));
