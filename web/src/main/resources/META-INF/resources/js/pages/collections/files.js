// The files of games among what was dropped or picked.

/** In a folder, other files are passed over. One that is picked by itself is always read. */
const OF_GAMES = /\.(sgf|psq|pgn|rif|xml|pos|sav|lib|txt|c5)$/i;

/** @typedef {{name: string, files: File[], passedOver: number}} Picked */

/** @type {(name: string, loose: File[], inFolders: File[]) => Picked} */
function picked(name, loose, inFolders) {
  const kept = inFolders.filter((file) => OF_GAMES.test(file.name) && !file.name.startsWith("."));
  return { name, files: [...loose, ...kept], passedOver: inFolders.length - kept.length };
}

/** @param {File[]} files from an input, which may be for a folder */
export function fromInput(files) {
  const [folder] = files[0]?.webkitRelativePath.split("/") ?? [];
  return folder ? picked(folder, [], files) : picked(stemOf(files[0]?.name), files, []);
}

/** @param {DataTransfer} transfer */
export async function fromDrop(transfer) {
  // Both lists are emptied once the event is over.
  const files = [...transfer.files];
  const folders = [...transfer.items]
    .flatMap((item) => item.webkitGetAsEntry() ?? [])
    .filter((entry) => entry.isDirectory);
  const loose = files.filter((file) => !folders.some((folder) => folder.name === file.name));
  const inFolders = (await Promise.all(folders.map(filesIn))).flat();
  return picked(folders[0]?.name ?? stemOf(loose[0]?.name), loose, inFolders);
}

const stemOf = (name = "") => name.replace(/\.\w+$/, "");

/** @type {(entry: FileSystemEntry) => Promise<File[]>} */
async function filesIn(entry) {
  if (entry.isFile)
    return [
      await new Promise((done, fail) =>
        /** @type {FileSystemFileEntry} */ (entry).file(done, fail),
      ),
    ];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} a folder is listed a hundred entries at a time */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}
