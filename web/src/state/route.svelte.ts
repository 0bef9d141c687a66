// The address after the `#`. It never reaches a server, and needs no help from a static host.

/** `#/g/abc/xyz?v=1` has the page `g` and the parts `abc` and `xyz`. */
export interface Route {
  page: string;
  parts: string[];
  query: URLSearchParams;
}

const HOME_PAGE = "play";

let hash = $state(location.hash);

addEventListener("hashchange", () => {
  hash = location.hash;
});

export function currentRoute(): Route {
  const [path = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const [page, ...parts] = path.split("/");
  return { page: page || HOME_PAGE, parts, query: new URLSearchParams(query.join("?")) };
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
  history.replaceState(null, "", address);
}
