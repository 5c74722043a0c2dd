// Shows a recorded view at the device's width and in its theme, and tells what a tap has hit.

const part = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const narrowScreen = matchMedia("(max-width: 720px) and (orientation: portrait)");
const darkScreen = matchMedia("(prefers-color-scheme: dark)");

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A button that is truly disabled would drop the keyboard's focus. */
function enable(id, isEnabled) {
  part(id).setAttribute("aria-disabled", !isEnabled);
}

/** Puts a sentence under the picture. Its look is "right", "wrong" or none. */
function say(text, { look = "", isCaption = false } = {}) {
  Object.assign(part("sentence"), { textContent: text, className: look, dir: isCaption ? "auto" : "ltr" });
}

/** For a screen reader, which should hear where a press ends and not each step on the way. */
function announce(text) {
  part("announcer").textContent = text;
}

class Stage {
  static #FINGER_REACH = 24;
  #recording = null;
  #view = null;
  #tapped = null;
  #crossedOut = [];

  constructor() {
    narrowScreen.addEventListener("change", () => this.#draw());
    darkScreen.addEventListener("change", () => this.#draw());
  }

  open(recording) {
    this.#recording = recording;
    this.#tapped = null;
  }

  show(view, crossedOut = []) {
    this.#view = view;
    this.#crossedOut = crossedOut;
    this.#draw();
  }

  /** Shows the numbers of a place, and follows them from step to step. Null shows none. */
  inspect(hit) {
    this.#tapped = hit;
    this.#draw();
  }

  toggleEnlarged() {
    const isEnlarged = document.body.classList.toggle("enlarged");
    const pictures = part("pictures");
    part("enlarge").setAttribute("aria-pressed", isEnlarged);
    pictures.tabIndex = isEnlarged ? 0 : -1;
    this.#draw();
    pictures.scrollTo((pictures.scrollWidth - pictures.clientWidth) / 2, 0);
  }

  /** The run and the target nearest to a click, if a finger could have meant one. */
  hit(event) {
    const picture = event.target.closest(".picture");
    if (!picture) return null;
    const run = [...part("pictures").querySelectorAll(".picture")].indexOf(picture);
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM().inverse());
    let nearest = null;
    for (const [ownRun, target, x, y, width, height] of this.#boxes()) {
      const across = Math.abs(point.x - x - width / 2);
      const down = Math.abs(point.y - y - height / 2);
      const distance = Math.hypot(across, down);
      const isWithin = (across <= width / 2 && down <= height / 2) || distance <= Stage.#FINGER_REACH;
      if (ownRun === run && isWithin && !(nearest?.distance <= distance)) nearest = { run, target, distance };
    }
    return nearest;
  }

  /** The name and the numbers of what was hit. */
  readout({ run, target }) {
    const rows = this.#recording.rows(this.#view.taps.readouts);
    return rows.find((row) => row[0] === run && row[1] === target)?.[2] ?? "";
  }

  #layout() {
    return narrowScreen.matches && !document.body.classList.contains("enlarged") ? 1 : 0;
  }

  #boxes() {
    return this.#recording.rows(this.#view.taps.boxes[this.#layout()]);
  }

  #draw() {
    if (!this.#view) return;
    const inTheme = (sheets) => this.#recording.text(sheets.at(darkScreen.matches ? -1 : 0));
    const { pictures, panels, taps } = this.#view;
    const [runs, legend] = element("template", { innerHTML: inTheme(pictures[this.#layout()]) }).content.children;
    part("pictures").replaceChildren(runs);
    part("legend").replaceChildren(legend);
    part("panel").innerHTML = panels.length ? inTheme(panels) : "";
    // On a phone it is the whole column that scrolls, so that is what the keyboard must be able to reach.
    part("main").tabIndex = narrowScreen.matches ? 0 : -1;
    const readout = this.#tapped ? this.readout(this.#tapped) : "";
    const invites = !readout && !document.body.classList.contains("asking");
    part("readout").hidden = this.#recording.text(taps.readouts) === "";
    part("readout").className = invites ? "invitation" : "";
    const text = invites ? "Tap the picture to see the numbers there." : readout;
    if (part("readout").textContent !== text) part("readout").textContent = text;
    if (this.#tapped || this.#crossedOut.length) this.#drawMarks(runs.querySelectorAll(".picture"));
  }

  #drawMarks(pictures) {
    for (const [run, target, x, y, width, height] of this.#boxes()) {
      const mark = (svg) => pictures[run].insertAdjacentHTML("beforeend", svg);
      if (run === this.#tapped?.run && target === this.#tapped.target) {
        mark(`<rect class="tapped" x="${x}" y="${y}" width="${width}" height="${height}" rx="4"/>`);
      }
      if (this.#crossedOut.includes(target)) {
        const corner = `${x + Math.max(width / 2, width - 7)} ${y + Math.min(height / 2, 7)}`;
        mark(`<g class="cross" transform="translate(${corner})"><circle r="9"/><path d="M-4-4l8 8m0-8l-8 8"/></g>`);
      }
    }
  }
}

const stage = new Stage();
