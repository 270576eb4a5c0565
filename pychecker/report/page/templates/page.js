// The page reads in full without this script, which adds stepping, filtering and following links.
"use strict";

function addStepper(line) {
  const entries = [...line.querySelectorAll(".said")];
  const bar = document.createElement("div");
  const place = document.createElement("span");
  let now = -1;

  function move(by) {
    now = Math.max(-1, Math.min(entries.length - 1, now + by));
    entries.forEach((entry, index) => {
      entry.classList.toggle("now", index === now);
      entry.classList.toggle("later", now >= 0 && index > now);
    });
    place.textContent = now < 0 ? "one line of play" : `${now + 1} of ${entries.length}`;
    entries[now]?.scrollIntoView({ block: "nearest" });
  }

  for (const [label, by] of [["\u2039 Back", -1], ["Step \u203a", 1]]) {
    const button = bar.appendChild(document.createElement("button"));
    button.textContent = label;
    button.addEventListener("click", () => move(by));
  }
  bar.className = "stepper";
  place.className = "quiet";
  place.setAttribute("aria-live", "polite");
  bar.append(place);
  line.prepend(bar);
  move(0);
}

function addFilter(box) {
  box.hidden = false;
  box.addEventListener("input", () => {
    const words = box.value.toLowerCase().split(/\s+/);
    for (const outcome of document.querySelectorAll(".outcome")) {
      const text = outcome.firstElementChild.textContent.toLowerCase();
      outcome.hidden = !words.every((word) => text.includes(word));
    }
  });
}

function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  for (let part = target; part; part = part.parentElement) {
    if (part.tagName === "DETAILS") Object.assign(part, { open: true, hidden: false });
  }
  target?.scrollIntoView();
}

document.querySelectorAll(".line").forEach(addStepper);
document.querySelectorAll("#filter").forEach(addFilter);
addEventListener("hashchange", revealTarget);
revealTarget();
