// Takes a student through a scene's steps and stops. Which stop comes next is part of the recording.

class Tour {
  static #LONGEST_STEP_MS = 600;
  static #SHORTEST_STEP_MS = 30;
  static #WHOLE_PLAY_MS = 20000;
  static #GLIDE_FRAME_MS = 80;
  static #SEARCH_FRAMES_TO_A_STOP = 25;
  static #PLAN_FRAMES_TO_A_STOP = 80;

  /** The question of the stop on show, if it has one. */
  asking = null;
  #lesson;
  #outline;
  #frames;
  /** The frames that are not between two moves. */
  #steps;
  #frame;
  /** The index of the stop on show or being played to, or -1. */
  #stop = -1;
  #timer = 0;
  #isGliding = false;

  constructor(recording, lesson) {
    this.#lesson = lesson;
    this.#outline = recording.outline;
    this.#frames = recording.frames;
    this.#steps = this.#frames.filter((frame) => frame.label);
    part("slider").max = this.#steps.length - 1;
    part("marks").replaceChildren(...this.#outline.stops.map((stop) => this.#mark(stop)));
  }

  /** A place is what the address holds: a step, or a stop counted from 1, or from -1 at the end. */
  goTo({ step, stop }) {
    const { stops } = this.#outline;
    const named = stop < 0 ? stops.length - 1 : stop - 1;
    if (stops[named] && (step === undefined || stops[named].position === step)) this.#arrive(named);
    else if (step === undefined) this.#arrive(0);
    else this.#rest(this.#steps.findLast((frame) => frame.position <= step));
  }

  /** The stop is named only where the step does not tell it, as when a scene opens on its result and returns to it. */
  place() {
    const step = this.#frame.position;
    return this.#stop === this.#stopAt(step) ? { step } : { step, stop: this.#stop + 1 };
  }

  close() {
    clearTimeout(this.#timer);
    part("play").setAttribute("aria-pressed", false);
  }

  next() {
    this.#pause();
    if (this.asking?.isOpen) return this.asking.reveal();
    const stop = this.#stopAhead();
    return stop < 0 ? this.#lesson.turn(1) : this.#glide(stop);
  }

  previous() {
    this.#pause();
    const stop = this.#stopBehind();
    return stop < 0 ? this.#lesson.turn(-1, { stop: -1 }) : this.#arrive(stop);
  }

  forward() {
    this.#pause();
    this.#rest(this.#steps.find((step) => step.position > this.#frame.position));
  }

  back() {
    this.#pause();
    this.#rest(this.#steps.findLast((step) => step.position < this.#frame.position));
  }

  /** To one of the steps that the page has, counted from 0, or from -1 at the end. */
  seek(index) {
    this.#pause();
    this.#rest(this.#steps.at(index));
  }

  /** Plays on to the next stop at which the teacher has something to say or ask. */
  play() {
    const wasPlaying = part("play").getAttribute("aria-pressed") === "true";
    this.#pause();
    if (wasPlaying || this.#frames.length === 1) return;
    const stepTime = Math.max(Tour.#SHORTEST_STEP_MS, Math.min(Tour.#LONGEST_STEP_MS, Tour.#WHOLE_PLAY_MS / this.#steps.length));
    const playFrom = (index) => {
      const frame = this.#frames[index];
      const following = this.#frames[index + 1];
      if (!following || this.#outline.stops[this.#stopAt(frame.position)]?.pauses) return this.#rest(frame);
      this.#show(frame);
      this.#timer = setTimeout(playFrom, frame.label && following.label ? stepTime : Tour.#GLIDE_FRAME_MS, index + 1);
    };
    part("play").setAttribute("aria-pressed", true);
    playFrom((this.#frames.indexOf(this.#frame) + 1) % this.#frames.length);
  }

  #mark({ position, question }) {
    const mark = element("span", { className: question ? "asks" : "" });
    const index = this.#steps.findIndex((step) => step.position === position);
    mark.style.left = `${(100 * index) / Math.max(1, this.#steps.length - 1)}%`;
    return mark;
  }

  #stopAt(position) {
    return this.#outline.stops.findLastIndex((stop) => stop.position === position);
  }

  #stopAhead() {
    if (this.#stop < 0) return this.#frame.stopAhead;
    return this.#stop + 1 < this.#outline.stops.length ? this.#stop + 1 : -1;
  }

  #stopBehind() {
    return this.#stop < 0 ? this.#frame.stopBehind : this.#stop - 1;
  }

  /** A glide that is cut short still arrives, so that every press counts once. */
  #pause() {
    if (this.#isGliding) this.#arrive(this.#stop);
    else if (part("play").getAttribute("aria-pressed") === "true") this.#rest(this.#stepOf(this.#frame));
  }

  /** The search and the plan are timed apart, or a long search would leave no time to see the plan. */
  #glide(stop) {
    const { searchEnd, stops } = this.#outline;
    const between = this.#frames.filter(({ position }) => position > this.#frame.position && position < stops[stop].position);
    const thinned = (frames, most) => frames.filter((_, index) => index % Math.ceil(frames.length / most) === 0);
    const route = [
      ...thinned(between.filter(({ position }) => position <= searchEnd), Tour.#SEARCH_FRAMES_TO_A_STOP),
      ...thinned(between.filter(({ position }) => position > searchEnd), Tour.#PLAN_FRAMES_TO_A_STOP),
    ];
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const tick = () => {
      if (isStill || !route.length) return this.#arrive(stop);
      this.#show(route.shift());
      this.#timer = setTimeout(tick, Tour.#GLIDE_FRAME_MS);
    };
    this.#lesson.beginVisit();
    this.#stop = stop;
    this.#isGliding = true;
    tick();
  }

  #arrive(stop) {
    const { position } = this.#outline.stops[stop];
    this.#rest(this.#steps.find((step) => step.position === position), stop);
  }

  /** Comes to rest on a step, if there is one: this is what is announced, asked and put in the address. */
  #rest(frame, stop = this.#stopAt(frame?.position)) {
    if (!frame) return;
    this.close();
    this.#isGliding = false;
    this.#stop = stop;
    this.#show(frame);
    const question = this.#outline.stops[stop]?.question;
    if (question) {
      const refresh = () => this.#refreshButtons();
      const opening = { text: frame.isCaption ? frame.sentence : "", isCaption: frame.isCaption };
      this.asking = new Asking(question, opening, { tried: refresh, revealed: refresh });
    } else {
      announce(`${frame.label}. ${frame.sentence}`);
    }
    this.#refreshButtons();
    this.#lesson.notePlace(this.place());
  }

  /** The step whose words a frame has: itself, or the move that it leads to. */
  #stepOf(frame) {
    return this.#steps.find((step) => step.position >= frame.position);
  }

  #show(frame) {
    this.#frame = frame;
    this.asking = null;
    stopAsking();
    stage.show(frame.view);
    const step = this.#stepOf(frame);
    const index = this.#steps.indexOf(step);
    const skipped = step.position - (this.#steps[index - 1]?.position ?? -1) - 1;
    say(step.sentence, step);
    part("position").textContent = step.label;
    part("skipped").textContent = skipped ? `${counted(skipped, "step")} skipped` : "";
    part("slider").value = index;
    part("slider").setAttribute("aria-valuetext", step.label);
  }

  #refreshButtons() {
    const isOpen = Boolean(this.asking?.isOpen);
    const going = this.#stopAhead() < 0 ? this.#lesson.leavingWords() : "Next";
    part("next").textContent = isOpen ? "Reveal" : going;
    part("next").className = isOpen ? "" : "main";
    enable("back", this.#frame !== this.#steps[0]);
    enable("forward", this.#frame !== this.#steps.at(-1));
    enable("play", this.#frames.length > 1);
    enable("previous-stop", this.#stopBehind() >= 0 || this.#lesson.has(-1));
  }
}
