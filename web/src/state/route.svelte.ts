// The address after the `#`. It never reaches a server, and needs no help from a static host.

/** `#/g/abc/xyz?v=1` has the page `g` and the parts `abc` and `xyz`. */
export interface Route {
  page: string;
  parts: string[];
  query: URLSearchParams;
}

const HOME_PAGE = "play";

// Each visit makes a new route, so that going to an address again opens it afresh.
let route = $state.raw(routeOf(location.hash));

addEventListener("hashchange", () => {
  route = routeOf(location.hash);
});

function routeOf(hash: string): Route {
  const [path = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const [page, ...parts] = path.split("/");
  return { page: page || HOME_PAGE, parts, query: new URLSearchParams(query.join("?")) };
}

export function currentRoute(): Route {
  return route;
}

export function navigate(address: string): void {
  location.hash = address;
}

/** Goes there, and leaves no step to come back to. */
export function redirect(address: string): void {
  location.replace(address);
}

/** Changes what the address bar says, and leaves the page as it is. */
export function rewriteAddress(address: string): void {
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari refuses more than a few a second. The next one catches up.
  }
}

/** An address in the app, as another device would need it. */
export function absoluteUrl(address: string): string {
  return new URL(address, location.href).href;
}
