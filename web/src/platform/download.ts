// Hands the player a file.

/** No event says when a download has read its data, so it is kept for this many milliseconds. */
const KEEP_DOWNLOAD = 10_000;

export function downloadFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD);
}
