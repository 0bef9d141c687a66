/**
 * A module is fetched whole and not compiled as it streams, since that needs a content type which some
 * hosts lack. `onProgress` hears the size of each part that arrives.
 */
export async function fetchBytes(
  url: string,
  onProgress?: (bytes: number) => void,
  options?: RequestInit,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${url}`);
  const reader = response.body.getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onProgress?.(part.value.length);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
