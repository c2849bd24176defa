// What is on the screen is all in the URL's fragment: `#/rule/809.3c?edition=2014-02-01`.

export function currentAddress() {
  const [, view, subject, query] = location.hash.match(/^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/);
  const parameters = Object.fromEntries(new URLSearchParams(query));
  return { ...parameters, edition: parameters.edition || undefined, view, subject: decoded(subject) };
}

/** The chosen edition goes along with every link, unless the link names another. */
export function href({ view = "", subject = "", ...parameters }) {
  const stated = Object.entries({ edition: currentAddress().edition, ...parameters }).filter(([, value]) => value);
  const query = new URLSearchParams(stated).toString();
  return `#/${view}${subject && `/${encodeURIComponent(subject)}`}${query && `?${query}`}`;
}

/** Going to where one already is asks again. */
export function go(address) {
  const target = href(address);
  if (target === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = target;
}

/** Changes the address without showing it anew. `isNewEntry(before)` says whether Back should lead to the old one. */
export function rewriteAddress(address, { isNewEntry = () => false } = {}) {
  const target = href(address);
  if (target === location.hash) return;
  history[isNewEntry(currentAddress()) ? "pushState" : "replaceState"](history.state, "", target);
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
