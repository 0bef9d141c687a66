/**
 * A module is fetched whole and not compiled as it streams, since that needs a content type which some
 * hosts lack. `onProgress` hears of each part that arrives.
 */
export async function fetchBytes(url: string, onProgress?: () => void): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${url}`);
  const reader = response.body.getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onProgress?.();
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
