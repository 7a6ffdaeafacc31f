// The Unity files that were opened last, so that their pictures come back after a reload. They would not fit in
// localStorage. The scene does not depend on them, so a browser that refuses to keep them loses only the pictures.

type Sources = ReadonlyMap<string, Uint8Array>;

const STORE = "sources";

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

async function withStore<T>(use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  try {
    const opening = indexedDB.open("rect-signals playground");
    opening.onupgradeneeded = (): void => void opening.result.createObjectStore(STORE);
    const database = await resultOf(opening);
    const request = use(database.transaction(STORE, "readwrite").objectStore(STORE));
    database.close();
    return await resultOf(request);
  } catch {
    return undefined;
  }
}

export const keepSources = (sources: Sources): Promise<unknown> => withStore((store) => store.put(sources, "last"));
export const keptSources = (): Promise<Sources | undefined> => withStore<Sources>((store) => store.get("last"));
