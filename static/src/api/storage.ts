// Storage throws when it is full or blocked, as in a sandboxed frame; the lab then only forgets.

const nameOf = (key: string) => `perceptron-lab.${key}`;

/** The last value that any tab stored for all. */
export function recallShared(key: string): string | null {
  try {
    return localStorage.getItem(nameOf(key));
  } catch {
    return null;
  }
}

/** This tab's value, or else the shared one. */
export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(nameOf(key)) ?? recallShared(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string, isShared = true): boolean {
  try {
    sessionStorage.setItem(nameOf(key), value);
    if (isShared) localStorage.setItem(nameOf(key), value);
    return true;
  } catch {
    return false;
  }
}
