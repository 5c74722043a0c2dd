// Asks a scene's questions one after another, and keeps the score on the device.

/** Storage may be switched off or full. Practice then still works, and is forgotten with the page. */
const saved = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(`searchlight ${key}`));
    } catch {
      return null;
    }
  },
  write(key, value) {
    try {
      localStorage.setItem(`searchlight ${key}`, JSON.stringify(value));
    } catch (refusal) {
      console.warn(refusal);
    }
  },
};

const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** How a student has done on one topic. Only a first try is scored, but every mistake is kept. */
class ScoreCard {
  static #MOST_STEPS_LISTED = 4;

  /** The index of the question in hand. */
  at = 0;
  /** By question: "right", "wrong" or "revealed". */
  firstTries = {};
  /** By question: true if it had a hint. */
  hints = {};
  /** By mistake, the steps at which it was made. */
  mistakes = {};

  tried(reply, step) {
    this.firstTries[this.at] ??= reply.right ? "right" : "wrong";
    if (!reply.right && step) this.mistakes[reply.mistake] = [...new Set([...(this.mistakes[reply.mistake] ?? []), step])];
  }

  score() {
    return `${this.#count("right")} of ${this.#count("right") + this.#count("wrong")}`;
  }

  summary() {
    const hints = Object.keys(this.hints).length;
    const revealed = this.#count("revealed");
    const slips = Object.entries(this.mistakes).map(([mistake, steps]) => `${mistake} (${ScoreCard.#where(steps)})`);
    return [
      `${this.score()} right at the first try`,
      hints ? `, with ${counted(hints, "hint")}` : "",
      revealed ? `, and ${revealed} revealed.` : ".",
      slips.length ? ` It looks as if you ${listed(slips)}.` : "",
    ].join("");
  }

  #count(outcome) {
    return Object.values(this.firstTries).filter((own) => own === outcome).length;
  }

  static #where(steps) {
    if (steps.length > ScoreCard.#MOST_STEPS_LISTED) return counted(steps.length, "step");
    return `${steps.length === 1 ? "step" : "steps"} ${[...steps].sort((one, other) => one - other).join(", ")}`;
  }
}

class Practice {
  /** The question in hand. There is none at the summary. */
  asking = null;
  #lesson;
  #topics;
  #topic;
  #card;

  constructor(recording, lesson) {
    this.#lesson = lesson;
    this.#topics = recording.outline.topics;
    const button = ({ id, label }) => element("button", { type: "button", onclick: () => this.goTo({ topic: id }) }, label);
    part("topics").replaceChildren(...this.#topics.map(button));
    part("topics").hidden = this.#topics.length === 1;
  }

  /** A place is what the address holds: a topic, and a step counted from 1. Without a step it is where the student left off. */
  goTo({ topic, step }) {
    this.#topic = this.#topics.find(({ id }) => id === topic) ?? this.#topics[0];
    this.#card = Object.assign(new ScoreCard(), saved.read(this.#key()));
    this.#topics.forEach((own, index) => {
      part("topics").children[index].setAttribute("aria-pressed", own === this.#topic);
    });
    this.#ask(step === undefined ? this.#card.at : step - 1);
  }

  close() {
    part("topics").hidden = true;
  }

  /** Reveals the answer, or goes on from it. At the summary it starts again with a clean score. */
  next() {
    if (this.asking?.isOpen) return this.asking.reveal();
    if (!this.asking) this.#card = new ScoreCard();
    this.#ask(this.asking ? this.#card.at + 1 : 0);
  }

  /** As {@link next}, but a key that is pressed once too often does not wipe the score. */
  forward() {
    if (this.asking) this.next();
  }

  /** Takes back the last step, or the answer to this one. Its first try stays on the score. */
  back() {
    this.#ask(this.#card.at - (this.asking?.isOpen === false ? 0 : 1));
  }

  previous() {
    this.back();
  }

  #key() {
    return `${this.#lesson.sceneKey()} ${this.#topic.id}`;
  }

  #ask(wanted, opening = { text: "" }) {
    const { questions, ending, end } = this.#topic;
    const card = this.#card;
    card.at = Math.max(0, Math.min(wanted, questions.length));
    const question = questions[card.at];
    if (question) {
      this.asking = new Asking(question, opening, {
        tried: (reply) => {
          card.tried(reply, question.step);
          if (reply.right && question.step) this.#ask(card.at + 1, { text: reply.text, look: "right" });
          else this.#refresh();
        },
        hinted: () => {
          card.hints[card.at] = true;
          this.#refresh();
        },
        revealed: () => {
          card.firstTries[card.at] ??= "revealed";
          this.#refresh();
        },
      });
    } else {
      const hadFocus = part("answers").contains(document.activeElement);
      this.asking = null;
      stopAsking();
      stage.show(end);
      say(`${ending} ${card.summary()}`);
      announce(`${ending} ${card.summary()}`);
      if (hadFocus) part(part("another").hidden ? "next" : "another").focus();
    }
    this.#refresh();
  }

  #refresh() {
    const { at } = this.#card;
    const { id, questions } = this.#topic;
    const isAnswered = this.asking?.isOpen === false;
    const going = isAnswered ? "Go on" : "Reveal";
    part("next").textContent = this.asking ? going : "Start again";
    part("next").className = isAnswered ? "main" : "";
    part("another").classList.toggle("main", !this.asking);
    enable("undo", at > 0 || isAnswered);
    const progress = this.asking ? `Question ${at + 1} of ${questions.length}` : "Finished";
    part("score").textContent = `${progress} · Score ${this.#card.score()}`;
    saved.write(this.#key(), this.#card);
    this.#lesson.notePlace({ topic: id, step: at + 1 });
  }
}
