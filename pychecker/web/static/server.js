// Requests to the server. Each resolves to its reply, or to `{error}`.

const POLL_MS = 400;
const STOPPED = "The server does not answer. Your board is kept: run `pychecker serve` again.";

export async function send(action, text, fields = {}, job = crypto.randomUUID()) {
  try {
    const response = await fetch(`/jobs/${job}/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ text, fields }),
    });
    return await response.json();
  } catch {
    return { error: STOPPED };
  }
}

/** One search at a time, with its progress and a button that cancels it. */
export class Search {
  #job = null;

  constructor(display) {
    this.display = display;
    addEventListener("pagehide", () => this.cancel());
  }

  /** Resolves to null if it is cancelled, or if a later search has taken its place. */
  async run(action, text, fields) {
    this.cancel();
    const job = (this.#job = crypto.randomUUID());
    this.#watch(job, Date.now());
    const reply = await send(action, text, fields, job);
    if (job !== this.#job) return null;
    this.#end();
    return reply;
  }

  cancel() {
    // If the server has stopped, so has the search.
    if (this.#job) fetch(`/jobs/${this.#job}`, { method: "DELETE", keepalive: true }).catch(() => {});
    this.#end();
  }

  #end() {
    this.#job = null;
    this.display.hidden = true;
  }

  async #watch(job, started) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (job !== this.#job) return;
    const { states } = await fetch(`/jobs/${job}`).then((reply) => reply.json(), () => ({ states: 0 }));
    if (job !== this.#job) return;
    const seconds = Math.round((Date.now() - started) / 1000);
    this.display.querySelector("span").textContent = `${states.toLocaleString()} states in ${seconds} s`;
    this.display.hidden = false;
    this.#watch(job, started);
  }
}
