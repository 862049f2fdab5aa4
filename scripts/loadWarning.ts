/**
 * A page whose scripts cannot be fetched looks alive but does nothing, and React is not there to
 * say why. This small inline script does.
 */
export function withLoadWarning(html: string, basePath: string): string {
  const message =
    'Playtrace could not load its files. Check your connection and reload. ' +
    `For whoever hosts it: this copy must be on a web server at ${basePath}/ with its _next folder. ` +
    'For another place, build it with: npm run build -- --base-path /the/place';
  const script = `{
    let failed = false;
    addEventListener('error', (event) => { failed ||= event.target.tagName === 'SCRIPT'; }, true);
    addEventListener('load', () => {
      if (!failed || self.next) return;
      const warning = document.createElement('p');
      warning.setAttribute('role', 'alert');
      warning.style.cssText = 'margin: 1rem; padding: 1rem; border: 2px solid';
      warning.textContent = ${JSON.stringify(message)};
      document.body.prepend(warning);
    });
  }`.replace(/\n\s*/g, ' ');
  // Before the first script and stylesheet, so that it hears every failure.
  return html.replace(/<(link|script)\b/, (tag) => `<script>${script}</script>${tag}`);
}
