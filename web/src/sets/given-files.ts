// What the user dropped or picked, as a list of files.

export interface GivenFile {
  /** From the top of what was given. */
  name: string;
  data: Blob;
}

/** As on the desktop, a patch that is given is applied, but not one that lies in a folder. */
export function isPatch({ name }: GivenFile): boolean {
  return /^[^/]*\.(ips|bps)$/i.test(name);
}

/** Not a patch, a profile or symbols that came beside it. */
export function isPartOfSet(file: GivenFile): boolean {
  return !isPatch(file) && !/^[^/]*\.(toml|lbl|sym|map|noi)$/i.test(file.name);
}

/** Far more than any collection of these sets, and few enough to list at once. */
const mostFiles = 20_000;

export function pickedFiles(files: FileList): GivenFile[] {
  return Array.from(files, (data) => ({ name: data.webkitRelativePath || data.name, data }));
}

async function addEntry(entry: FileSystemEntry, files: GivenFile[]): Promise<void> {
  if (entry.isFile) {
    const data = await new Promise<File>((...ends) => {
      (entry as FileSystemFileEntry).file(...ends);
    });
    if (files.push({ name: entry.fullPath.slice(1), data }) > mostFiles) {
      throw new Error(`there are more than ${mostFiles} files here; drop only the set`);
    }
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => {
      reader.readEntries(...ends);
    });
    if (batch.length === 0) return;
    for (const child of batch) await addEntry(child, files);
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<GivenFile[]> {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return pickedFiles(transfer.files);
  const files: GivenFile[] = [];
  for (const entry of entries) if (entry) await addEntry(entry, files);
  return files;
}
