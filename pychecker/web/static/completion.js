// The list of card names under the field, as an ARIA combobox.

import { send } from "./server.js";

export function completeNames(input, list, isWanted) {
  let latest = 0;
  const options = () => [...list.children];
  const selected = () => list.querySelector('[aria-selected="true"]');

  function select(option) {
    for (const other of options()) other.setAttribute("aria-selected", other === option);
    input.setAttribute("aria-activedescendant", option?.id ?? "");
  }

  function show(html) {
    list.innerHTML = html;
    input.setAttribute("aria-expanded", Boolean(html));
    select(options()[0]);
  }

  function close() {
    latest += 1;
    show("");
  }

  function take(option) {
    input.value = option.dataset.name;
    close();
  }

  input.addEventListener("input", async () => {
    // Enter must not take a name that was offered for fewer letters.
    select(undefined);
    const turn = ++latest;
    if (!isWanted()) return close();
    const reply = await send("complete", "", { card: input.value });
    if (turn === latest) show(reply.parts?.names ?? "");
  });
  input.addEventListener("keydown", (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move && list.children.length) {
      event.preventDefault();
      select(options().at((options().indexOf(selected()) + move) % list.children.length));
    } else if (["Enter", "Tab"].includes(event.key) && selected()) {
      take(selected());
    } else if (["Enter", "Escape"].includes(event.key)) {
      close();
    }
  });
  input.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const option = event.target.closest("li");
    if (!option) return;
    take(option);
    input.form.requestSubmit();
  });
  // The server reads the names now, so that the first letter does not wait for that.
  send("complete", "");
}
