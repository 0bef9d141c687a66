// The address after the `#`. It never reaches a server, and needs no help from a static host.

export interface Route {
  page: string;
  parts: string[];
  query: URLSearchParams;
}

let hash = $state(location.hash);

addEventListener("hashchange", () => {
  hash = location.hash;
});

export function route(): Route {
  const [path = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const [page = "", ...parts] = path.split("/");
  return { page, parts, query: new URLSearchParams(query.join("?")) };
}

export function go(address: string): void {
  location.hash = address;
}

/** Goes there, and leaves no step to come back to. */
export function redirect(address: string): void {
  location.replace(address);
}
