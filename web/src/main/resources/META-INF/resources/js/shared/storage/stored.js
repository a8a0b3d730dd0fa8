/**
 * A small record that outlives the page. Where storage is blocked, it lasts as long as the page.
 * @template {object} T
 */
export class Stored {
  #key;
  #defaults;
  #onChange;
  #area;

  /**
   * @param {string} name
   * @param {T} defaults
   * @param {() => void} onChange called after a change in this tab or another
   * @param {"localStorage" | "sessionStorage"} area all of this browser's tabs, or this one alone
   */
  constructor(name, defaults, onChange, area = "localStorage") {
    this.#key = `omok.${name}`;
    this.#defaults = defaults;
    this.#onChange = onChange;
    this.#area = area;
    /** @type {T} */
    this.value = this.#read();
    addEventListener("storage", (event) => {
      if (event.key !== this.#key && event.key !== null) return;
      this.value = this.#read();
      onChange();
    });
    // A page that the Back button brings out of the browser's cache has missed those events.
    addEventListener("pageshow", (event) => {
      if (!event.persisted || JSON.stringify(this.#read()) === JSON.stringify(this.value)) return;
      this.value = this.#read();
      onChange();
    });
  }

  /** @param {Partial<T>} changes */
  update(changes) {
    this.value = { ...this.value, ...changes };
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(this.value));
    } catch {
      // Blocked or full: the value above still serves this page.
    }
    this.#onChange();
  }

  /** @returns {T} */
  #read() {
    try {
      return { ...this.#defaults, ...JSON.parse(window[this.#area].getItem(this.#key) ?? "{}") };
    } catch {
      return this.#defaults;
    }
  }
}
