// The text of a roster that a spreadsheet has saved.

/** Null for a file that is not text, such as a workbook. */
export async function rosterText(file: Blob): Promise<string | null> {
  let text = await readAsText(file, "utf-8");
  // Excel's plain "CSV" is in the system's old encoding, and carries no mark that says so.
  if (text.includes("\uFFFD")) text = await readAsText(file, "windows-1252");
  return text.includes("\0") ? null : text;
}

/** A byte order mark overrides the encoding, which covers Excel's "Unicode text". */
function readAsText(file: Blob, encoding: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}
