"use strict";
// Shows recorded frames. It knows nothing of searching or drawing.
const LONGEST_STEP_MS = 600;
const SHORTEST_STEP_MS = 30;
const WHOLE_PLAY_MS = 20000;
const BETWEEN_MOVES_MS = 80;
const SEARCH_FRAMES_TO_A_STOP = 25;
const PLAN_FRAMES_TO_A_STOP = 80;
const SWIPE_PIXELS = 40;

const part = (id) => document.getElementById(id);
const scenes = JSON.parse(part("lesson").textContent);
let sceneIndex = 0;
let frame = 0;
let steps = []; // the frames that are not between two moves
let timer = 0;
let glidingTo = null;
let justOpened = false;
let pending = Promise.resolve();

const scene = () => scenes[sceneIndex];
const lastFrame = () => scene().captions.length - 1;
const after = (frames) => frames.find((other) => other > frame);
const before = (frames) => frames.findLast((other) => other < frame);

/** Unpacking a scene takes a moment, and presses made meanwhile must count in their order. */
function inTurn(action) {
  pending = pending.then(action).catch(console.error);
}

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  const marked = (sign) => text.split("\n").filter((line) => line[0] === sign).map((line) => line.slice(1));
  return { lines: marked("+"), frames: marked("=") };
}

async function openScene(index, atLastStop) {
  if (!scenes[index]) return;
  pause();
  scenes[index].unpacked ??= await unpack(scenes[index].drawings);
  sceneIndex = index;
  steps = scene().captions.flatMap((caption, at) => (caption.length ? [at] : []));
  part("scene").selectedIndex = index;
  part("previous-scene").disabled = index === 0;
  part("next-scene").disabled = index === scenes.length - 1;
  part("notes").textContent = scene().notes;
  part("shortened").textContent = scene().shortened;
  part("slider").max = steps.length - 1;
  show(scene().stops.at(atLastStop ? -1 : 0), !atLastStop);
  document.querySelector("main").scrollTop = 0;
}

function markup() {
  const { lines, frames } = scene().unpacked;
  const numbers = frames[frame].split(",").map(Number);
  return numbers.map((first, at) => (at % 2 ? "" : lines.slice(first, first + numbers[at + 1]).join(""))).join("");
}

function show(wanted, asOpening = false) {
  frame = wanted ?? frame;
  justOpened = asOpening;
  const drawn = document.createElement("template");
  drawn.innerHTML = markup();
  part("stage").replaceChildren(...drawn.content.firstChild.childNodes);
  part("panel").replaceChildren(...drawn.content.lastChild.childNodes);
  part("side").hidden = !scene().notes && !scene().shortened && !part("panel").firstChild;
  const step = steps.findIndex((other) => other >= frame);
  const [position, sentence] = scene().captions[steps[step]];
  part("position").textContent = position;
  part("sentence").textContent = sentence;
  part("slider").value = step;
  part("slider").setAttribute("aria-valuetext", position);
  part("back").disabled = frame === 0;
  part("forward").disabled = frame === lastFrame();
  part("previous-stop").disabled = sceneIndex === 0 && stopBehind() === undefined;
  part("next-stop").disabled = sceneIndex === scenes.length - 1 && stopAhead() === undefined;
}

/** A glide that is cut short still arrives, so that every press counts once. */
function pause() {
  clearTimeout(timer);
  part("play").setAttribute("aria-pressed", "false");
  const arrival = glidingTo;
  glidingTo = null;
  if (arrival !== null) show(arrival);
}

function playOn() {
  show(frame + 1);
  if (frame === lastFrame()) return pause();
  const gliding = !scene().captions[frame + 1].length || !scene().captions[frame].length;
  const stepTime = Math.max(SHORTEST_STEP_MS, Math.min(LONGEST_STEP_MS, WHOLE_PLAY_MS / steps.length));
  timer = setTimeout(playOn, gliding ? BETWEEN_MOVES_MS : stepTime);
}

function togglePlay() {
  const wasPlaying = part("play").getAttribute("aria-pressed") === "true";
  pause();
  if (wasPlaying || lastFrame() === 0) return show(steps.find((other) => other >= frame));
  if (frame === lastFrame()) frame = -1;
  part("play").setAttribute("aria-pressed", "true");
  playOn();
}

/** At most this many of the frames after one, up to another. */
function spread(from, to, most) {
  const length = Math.min(to - from, most);
  return Array.from({ length }, (_, at) => from + Math.round(((at + 1) * (to - from)) / length));
}

/** The search and the plan are timed apart, or a long search would leave no time to see the plan. */
function glide(to) {
  const turn = Math.max(frame, Math.min(to, scene().searchFrames));
  const route = [...spread(frame, turn, SEARCH_FRAMES_TO_A_STOP), ...spread(turn, to, PLAN_FRAMES_TO_A_STOP)];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const tick = () => {
    if (still || route.length === 1) return pause();
    show(route.shift());
    timer = setTimeout(tick, BETWEEN_MOVES_MS);
  };
  glidingTo = to;
  tick();
}

/** A scene may open on its result, and then go back to show how it came about. */
const opensAhead = () => scene().stops[1] < scene().stops[0];

function stopAhead() {
  const marked = scene().stops.slice(1);
  return justOpened && opensAhead() ? marked[0] : after(marked);
}

function stopBehind() {
  const [opening, ...marked] = scene().stops;
  if (!opensAhead()) return before(scene().stops);
  return justOpened ? undefined : (before(marked) ?? opening);
}

function nextStop() {
  const stop = stopAhead();
  if (stop === undefined) return openScene(sceneIndex + 1);
  return stop < frame ? show(stop) : glide(stop);
}

function previousStop() {
  const stop = stopBehind();
  return stop === undefined ? openScene(sceneIndex - 1, true) : show(stop, stop > frame);
}

const paused = (action) => () => (pause(), action());
const actions = {
  "play": togglePlay,
  "forward": paused(() => show(after(steps))),
  "back": paused(() => show(before(steps))),
  "first": paused(() => show(0)),
  "last": paused(() => show(lastFrame())),
  "next-stop": paused(nextStop),
  "previous-stop": paused(previousStop),
  "next-scene": () => openScene(sceneIndex + 1),
  "previous-scene": () => openScene(sceneIndex - 1),
};
const keys = {
  " ": "play", ArrowRight: "forward", ArrowLeft: "back", Home: "first", End: "last",
  PageDown: "next-stop", ArrowDown: "next-stop", PageUp: "previous-stop", ArrowUp: "previous-stop",
  "]": "next-scene", "[": "previous-scene",
};

document.querySelectorAll("button").forEach((button) =>
  button.addEventListener("click", (event) => {
    // After a click Space should still play. A button reached by the keyboard keeps the focus.
    if (event.detail) button.blur();
    inTurn(actions[button.id]);
  }));
document.addEventListener("keydown", (event) => {
  const isOwnKey = event.target.matches("select") || (event.key === " " && event.target.matches("button"));
  if (!keys[event.key] || isOwnKey || event.metaKey || (event.key.length > 1 && (event.altKey || event.ctrlKey))) return;
  event.preventDefault();
  inTurn(actions[keys[event.key]]);
});
part("slider").addEventListener("input", ({ target: { value } }) => inTurn(paused(() => show(steps[value]))));
part("scene").addEventListener("change", ({ target }) => {
  const index = target.selectedIndex;
  target.blur();
  inTurn(() => openScene(index));
});

let touchedAt = null;
part("stage").addEventListener("pointerdown", (event) => {
  const swipes = event.pointerType === "touch" && event.isPrimary && !event.target.closest(".table");
  touchedAt = swipes && visualViewport.scale < 1.05 ? event.clientX : null;
});
part("stage").addEventListener("pointerup", (event) => {
  const distance = touchedAt === null ? 0 : event.clientX - touchedAt;
  if (Math.abs(distance) > SWIPE_PIXELS) inTurn(actions[distance < 0 ? "next-stop" : "previous-stop"]);
});

scenes.forEach(({ title }, index) => part("scene").add(new Option(`${index + 1}. ${title}`)));
part("scenes").hidden = scenes.length === 1;
inTurn(() => openScene(0));
