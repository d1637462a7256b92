// What this browser remembers: its token and the player's last choices.

// Where the browser refuses storage, play goes on for as long as the page stays open.
const unsaved = new Map();

export function loadSaved(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`checkers.${name}`));
  } catch {
    return null;
  }
}

export function save(name, value) {
  try {
    localStorage.setItem(`checkers.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Made here before the first request, so that the player keeps their seat even if the answer is lost. */
export function playerToken() {
  if (!loadSaved("token")) save("token", randomKey());
  return loadSaved("token");
}
