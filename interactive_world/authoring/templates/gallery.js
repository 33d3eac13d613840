const form = document.querySelector("form");

function filter() {
  const { category, capability, words } = Object.fromEntries(new FormData(form));
  const wanted = words.toLowerCase().split(/\s+/);
  for (const section of document.querySelectorAll("section")) {
    for (const card of section.querySelectorAll("article")) {
      const text = card.textContent.toLowerCase();
      card.hidden = !(
        (!category || section.dataset.category === category) &&
        (!capability || card.dataset.capabilities.split(" ").includes(capability)) &&
        wanted.every((word) => text.includes(word))
      );
    }
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  const all = document.querySelectorAll("article").length;
  const shown = document.querySelectorAll("article:not([hidden])").length;
  const count = shown === all ? all : `${shown} of ${all}`;
  form.querySelector("output").value = `${count} task${all === 1 ? "" : "s"}`;
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
// A browser restores the form after a reload.
addEventListener("pageshow", filter);
