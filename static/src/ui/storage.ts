// Storage throws when it is full or blocked, as in a sandboxed frame; the lab then only forgets.

/** This tab's value, or else the last one that any tab stored. */
export function recall(key: string): string | null {
  try {
    const name = `perceptron-lab.${key}`;
    return sessionStorage.getItem(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): boolean {
  try {
    for (const store of [sessionStorage, localStorage]) {
      store.setItem(`perceptron-lab.${key}`, value);
    }
    return true;
  } catch {
    return false;
  }
}
