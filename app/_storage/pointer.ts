/** The id of one document, such as the open one. It lasts in memory when it cannot be stored. */
export function createPointer(name: string) {
  const key = `playtrace:${name}`;
  let unsaved: { id: string | undefined } | undefined;
  return {
    get(): string | undefined {
      try {
        return unsaved ? unsaved.id : (localStorage.getItem(key) ?? undefined);
      } catch {
        return undefined;
      }
    },
    set(id: string | undefined): void {
      try {
        if (id === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, id);
        unsaved = undefined;
      } catch {
        unsaved = { id };
      }
    },
  };
}
