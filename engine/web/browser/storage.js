/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Store */

/**
 * A frame whose third-party cookies are blocked is refused storage, and then remembers only until it reloads.
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {Store}
 */
function storeNamed(name) {
  try {
    return window[name];
  } catch {
    /** @type {Map<string, string>} */
    const items = new Map();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
      key: (index) => [...items.keys()][index] ?? null,
      get length() {
        return items.size;
      },
    };
  }
}

export const browserStore = storeNamed("localStorage");
export const tabStore = storeNamed("sessionStorage");
