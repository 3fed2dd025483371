// A typedoc plugin for the API site.
import { Converter, JSX, ReflectionKind } from 'typedoc';

/** typedoc names a page after its file, but its first heading is a better name. */
function nameByHeading(page) {
  const [first] = page.content;
  const heading = /^# (.+)\n+/.exec(first?.text ?? '');
  if (heading === null) return;
  page.name = heading[1];
}

/** Base classes that are not exported are no part of the API, so their members count as own. */
function hideInternalBases(reflection) {
  const isExported = (type) => type.reflection !== undefined || type.package !== 'desc-sim';
  if (reflection.kindOf(ReflectionKind.Class) && reflection.extendedTypes) {
    const bases = reflection.extendedTypes.filter(isExported);
    reflection.extendedTypes = bases.length > 0 ? bases : undefined;
  }
  for (const link of ['inheritedFrom', 'overwrites']) {
    const owner = reflection[link]?.name.split('.')[0];
    if (owner && owner !== 'Error' && !reflection.project.getChildByName(owner)) {
      reflection[link] = undefined;
    }
  }
}

/** Some hosts show site/index.html as "site". Without a slash after that, no file would be found. */
const ADD_SLASH = `if (!/\\/(index)?$|\\.html?$/.test(location.pathname))
  history.replaceState(null, '', location.pathname + '/' + location.search + location.hash)`;

function addSlash({ page }) {
  if (page.url !== 'index.html') return undefined;
  // Given any policy, Chromium does not ask for files before the script has run.
  const policy = `<meta http-equiv="Content-Security-Policy" content="object-src 'none'">`;
  return JSX.createElement(JSX.Raw, { html: `${policy}<script>${ADD_SLASH}</script>` });
}

export function load({ converter, renderer }) {
  renderer.hooks.on('head.begin', addSlash);
  // With no icon named, a browser asks the host's root for one, which is outside the site.
  renderer.hooks.on('head.end', () => JSX.createElement('link', { rel: 'icon', href: 'data:,' }));
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const page of project.documents ?? []) nameByHeading(page);
  });
  // After comments have been inherited from the bases, and before hierarchies are drawn.
  converter.on(Converter.EVENT_RESOLVE, (_, reflection) => hideInternalBases(reflection), 100);
}
