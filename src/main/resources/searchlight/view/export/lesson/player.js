// Opens scenes, keeps the address in step with them, and hands buttons, keys and taps to the scene on show.

class Lesson {
  /** The tour or the practice of the scene on show. There is none at the lesson's end. */
  activity = null;
  #data = JSON.parse(part("lesson").textContent);
  #recordings = [];
  #index = 0;
  #isNewVisit = false;

  constructor() {
    const { scenes } = this.#data;
    part("scene").append(...scenes.map(({ title }, index) => new Option(`${index + 1}. ${title}`)));
    part("scenes").hidden = scenes.length === 1;
    part("header").classList.toggle("unseen", scenes.length === 1 && scenes[0].title === document.title);
  }

  /** Opens the place that the address names. With none, practice goes on where it was left. */
  followAddress() {
    const address = new URLSearchParams(location.hash.slice(1) || (saved.read(this.#data.id) ?? ""));
    const number = (name) => (/^\d+$/.test(address.get(name)) ? Number(address.get(name)) : undefined);
    this.#isNewVisit = false;
    if (address.has("end")) return this.#finish();
    const index = Math.min(Math.max(number("scene") ?? 1, 1), this.#data.scenes.length) - 1;
    return this.#open(index, { step: number("step"), stop: number("stop"), topic: address.get("topic") });
  }

  /** Whether there is a scene after (1) or before (-1) this one. */
  has(direction) {
    return this.#index + direction in this.#data.scenes;
  }

  /** For the button that leaves the scene on show. */
  leavingWords() {
    return this.has(1) ? "Next scene" : "Finish";
  }

  /** To the scene after (1) or before (-1). A drill goes round, and a lesson comes to its end. */
  turn(direction, place) {
    if (this.has(direction)) return this.visit(this.#index + direction, place);
    if (direction < 0) return;
    this.beginVisit();
    return this.#data.isDrill ? this.#open(0, {}) : this.#finish();
  }

  visit(index, place = {}) {
    this.beginVisit();
    return this.#open(index, place);
  }

  /** The next place to be noted gets its own entry in the browser's history. */
  beginVisit() {
    this.#isNewVisit = true;
  }

  notePlace(place) {
    const address = String(new URLSearchParams({ scene: this.#index + 1, ...place }));
    if (place.topic) saved.write(this.#data.id, address);
    this.#setAddress(address);
  }

  sceneKey() {
    return `${this.#data.id} ${this.#index}`;
  }

  #setAddress(address) {
    const write = this.#isNewVisit ? history.pushState : history.replaceState;
    this.#isNewVisit = false;
    // Some previews refuse this, and Safari does when a key is held down. The page works on without it.
    try {
      write.call(history, null, "", `#${address}`);
    } catch (refusal) {
      console.warn(refusal);
    }
  }

  async #open(index, place) {
    const { scenes, isDrill } = this.#data;
    const { title, notes, pack } = scenes[index];
    this.activity?.close();
    this.#recordings[index] ??= await Recording.unpack(pack);
    const recording = this.#recordings[index];
    const { topics, rules, shortened, stops } = recording.outline;
    this.#index = index;
    this.#showScenes(`${isDrill ? "Problem" : "Scene"} ${index + 1} of ${scenes.length}`, topics.length > 0);
    part("title").textContent = title;
    part("notes").textContent = notes;
    part("shortened").textContent = shortened;
    part("rule-list").replaceChildren(...rules.map((rule) => element("li", {}, rule)));
    part("another").textContent = isDrill ? "Another" : this.leavingWords();
    part("another").hidden = scenes.length === 1;
    const hasPanel = recording.frames.some(({ view }) => view.panels.length);
    part("side").hidden = !(notes || shortened || hasPanel || topics.length || stops.some((stop) => stop.question));
    stage.open(recording);
    this.activity = topics.length ? new Practice(recording, this) : new Tour(recording, this);
    this.activity.goTo(place);
    for (const id of ["main", "side", "pictures"]) part(id).scrollTo(0, 0);
    scrollTo(0, 0);
  }

  #finish() {
    this.activity?.close();
    this.activity = null;
    this.#index = this.#data.scenes.length;
    stopAsking();
    this.#showScenes("The end", false);
    Object.assign(part("next"), { textContent: "Start again", className: "main" });
    for (const id of ["back", "play", "forward"]) enable(id, false);
    enable("previous-stop", true);
    announce(part("end").textContent);
    this.#setAddress("end");
  }

  #showScenes(count, isPractice) {
    const isAtEnd = !this.has(0);
    document.body.classList.toggle("at-end", isAtEnd);
    document.body.classList.toggle("is-practice", isPractice);
    part("end").hidden = !isAtEnd;
    part("scene-count").textContent = count;
    part("scene").selectedIndex = isAtEnd ? -1 : this.#index;
    enable("previous-scene", this.has(-1));
    enable("next-scene", this.has(1));
  }
}

const lesson = new Lesson();
let pending = Promise.resolve();
let waiting = 0;

/** Unpacking a scene takes a moment, and presses made meanwhile must count in their order. */
function inTurn(action) {
  document.body.setAttribute("aria-busy", ++waiting > 0);
  pending = pending.then(action).catch(console.error).then(() => document.body.setAttribute("aria-busy", --waiting > 0));
}

/** By the id of the button that does it. What an activity cannot do is ignored. */
const actions = {
  "next": () => (lesson.activity ? lesson.activity.next() : lesson.visit(0)),
  "previous-stop": () => (lesson.activity ? lesson.activity.previous() : lesson.turn(-1, { stop: -1 })),
  "forward": () => lesson.activity?.forward(),
  "back": () => lesson.activity?.back(),
  "undo": () => lesson.activity?.back(),
  "play": () => lesson.activity?.play?.(),
  "hint": () => lesson.activity?.asking?.hint(),
  "another": () => lesson.turn(1),
  "next-scene": () => lesson.has(1) && lesson.turn(1),
  "previous-scene": () => lesson.turn(-1),
  "enlarge": () => stage.toggleEnlarged(),
};

/** A key never starts a lesson or a practice again. Only the button that says so does. */
const goOn = () => (lesson.activity instanceof Tour ? lesson.activity.next() : lesson.activity?.forward());
const downOrUp = (direction, otherwise) => () =>
  lesson.activity?.asking?.isOpen ? lesson.activity.asking.moveFocus(direction) : otherwise();
const keys = {
  "ArrowRight": actions.forward,
  "ArrowLeft": actions.back,
  "PageDown": goOn,
  "PageUp": actions["previous-stop"],
  "ArrowDown": downOrUp(1, goOn),
  "ArrowUp": downOrUp(-1, actions["previous-stop"]),
  " ": () => (lesson.activity instanceof Tour ? lesson.activity.play() : goOn()),
  "Home": () => lesson.activity?.seek?.(0),
  "End": () => lesson.activity?.seek?.(-1),
  "h": actions.hint,
  "H": actions.hint,
  "]": actions["next-scene"],
  "[": actions["previous-scene"],
};

/** Whether the browser should have the key: to scroll what has the focus, choose from the list or press a button. */
function isBrowsersKey({ key, target, metaKey, altKey, ctrlKey }) {
  // Some keyboards type brackets with AltGr, which counts as Ctrl and Alt together.
  if (metaKey || ((altKey || ctrlKey) && !"[]".includes(key))) return true;
  if (target.matches("select")) return true;
  if (key === " " && target.matches("button, summary")) return true;
  if (!target.matches("#side, #main, #pictures")) return false;
  if (key === "ArrowLeft" || key === "ArrowRight") return target.scrollWidth > target.clientWidth;
  // A click on the picture gives the focus to what holds it, and the arrows should still reach the answers.
  if (key.startsWith("Arrow") && lesson.activity?.asking?.isOpen && !target.matches("#side")) return false;
  const scrolls = [target, document.documentElement].some((own) => own.scrollHeight > own.clientHeight);
  return scrolls && (key.length > 1 || key === " ");
}

document.addEventListener("keydown", (event) => {
  if (!Object.hasOwn(keys, event.key) || isBrowsersKey(event)) return;
  event.preventDefault();
  inTurn(keys[event.key]);
});
for (const [id, action] of Object.entries(actions)) {
  part(id).addEventListener("click", (event) => {
    // After a click Space should still play. A button reached by the keyboard keeps the focus.
    if (event.detail) part(id).blur();
    if (part(id).getAttribute("aria-disabled") !== "true") inTurn(action);
  });
}
part("slider").addEventListener("input", ({ target: { value } }) => inTurn(() => lesson.activity.seek(Number(value))));
part("scene").addEventListener("change", ({ target: { selectedIndex } }) => inTurn(() => lesson.visit(selectedIndex)));
addEventListener("popstate", () => inTurn(() => lesson.followAddress()));

const SWIPE_PIXELS = 40;
let touchedAt = null;
part("pictures").addEventListener("click", (event) => {
  if (!lesson.activity) return;
  const hit = stage.hit(event);
  if (lesson.activity.asking) lesson.activity.asking.tap(hit);
  else stage.inspect(hit);
});
part("pictures").addEventListener("pointerdown", (event) => {
  const swipes = event.pointerType === "touch" && event.isPrimary && !document.body.matches(".enlarged, .is-practice");
  touchedAt = swipes && visualViewport.scale < 1.05 ? event.clientX : null;
});
part("pictures").addEventListener("pointerup", (event) => {
  const distance = touchedAt === null ? 0 : event.clientX - touchedAt;
  if (Math.abs(distance) > SWIPE_PIXELS) inTurn(distance < 0 ? goOn : actions["previous-stop"]);
});

inTurn(() => lesson.followAddress());
