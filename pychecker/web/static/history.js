// The scenario's text and its earlier versions, kept in the address and in the browser's storage.

const KEY = "pychecker";
const MOST_KEPT = 50;

export class History {
  /** A link comes first, then the server's file. What they displace is one undo away. */
  constructor(given, empty) {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "null");
    this.past = kept?.past ?? [];
    this.future = [];
    const first = new URLSearchParams(location.hash.slice(1)).get("scenario") ?? given;
    this.text = kept?.text ?? first ?? empty;
    this.set(first ?? this.text);
    addEventListener("focus", () => this.#keep());
  }

  /** `amends` makes a run of keystrokes one version. */
  set(text, amends = false) {
    if (text !== this.text) {
      if (!amends) this.past = [...this.past, this.text].slice(-MOST_KEPT);
      this.future = [];
      this.text = text;
    }
    this.#keep();
  }

  undo() {
    this.#shift(this.past, this.future);
  }

  redo() {
    this.#shift(this.future, this.past);
  }

  get link() {
    return `${location.origin}/#${new URLSearchParams({ scenario: this.text })}`;
  }

  #shift(from, to) {
    if (!from.length) return;
    to.push(this.text);
    this.text = from.pop();
    this.#keep();
  }

  #keep() {
    history.replaceState(null, "", this.link);
    for (const storage of [sessionStorage, localStorage]) {
      try {
        storage.setItem(KEY, JSON.stringify({ text: this.text, past: this.past }));
      } catch {
        // The storage is full. The address still has the text.
      }
    }
  }
}
