/**
 * A small record in localStorage that every tab of this browser shares. Where storage is blocked,
 * it lasts as long as the page.
 * @template {object} T
 */
export class Stored {
  #key;
  #defaults;
  #onChange;

  /**
   * @param {string} name
   * @param {T} defaults
   * @param {() => void} onChange called after a change in this tab or another
   */
  constructor(name, defaults, onChange) {
    this.#key = `omok.${name}`;
    this.#defaults = defaults;
    this.#onChange = onChange;
    /** @type {T} */
    this.value = this.#read();
    addEventListener("storage", (event) => {
      if (event.key !== this.#key && event.key !== null) return;
      this.value = this.#read();
      onChange();
    });
  }

  /** @param {Partial<T>} changes */
  update(changes) {
    this.value = { ...this.value, ...changes };
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.value));
    } catch {
      // Blocked or full: the value above still serves this page.
    }
    this.#onChange();
  }

  /** @returns {T} */
  #read() {
    try {
      return { ...this.#defaults, ...JSON.parse(localStorage.getItem(this.#key) ?? "{}") };
    } catch {
      return this.#defaults;
    }
  }
}
