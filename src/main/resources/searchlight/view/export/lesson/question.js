// Asks one recorded question. Every reply was worked out when the page was made.

/** Hides the question, and what goes with it. */
function stopAsking() {
  document.body.classList.remove("asking");
  part("question").hidden = true;
  part("hint").hidden = true;
}

class Asking {
  isOpen = true;
  #question;
  #listener;
  #buttons;
  #crossedOut = [];
  #tapsSoFar = [];

  /**
   * The listener hears of each try (with its reply), hint and reveal, once the page shows it.
   * The opening is what is said first, with its look.
   */
  constructor(question, opening, listener) {
    this.#question = question;
    this.#listener = listener;
    this.#buttons = question.answers.map((answer) => this.#button(answer));
    const hadFocus = part("answers").contains(document.activeElement);
    document.body.classList.add("asking");
    part("question").hidden = false;
    part("instruction").textContent = question.instruction;
    part("answers").replaceChildren(...this.#buttons);
    part("rules").hidden = !question.step;
    part("hint").hidden = !question.hint;
    enable("hint", true);
    if (hadFocus) part("instruction").focus({ preventScroll: true });
    stage.show(question.open);
    stage.inspect(null);
    const text = `${opening.text} ${question.facts}`.trim() || "Tap the node in the picture, or its button.";
    say(text, opening);
    announce(`${text} ${question.instruction}`);
  }

  hint() {
    if (!this.isOpen || !this.#question.hint) return;
    this.#tell(`Hint: ${this.#question.hint}`);
    this.#listener.hinted?.();
  }

  reveal() {
    this.#close();
    this.#tell(this.#question.solution);
    this.#listener.revealed();
  }

  /** Moves the keyboard's focus round the answers. */
  moveFocus(direction) {
    const shown = this.#buttons.filter((button) => !button.hidden);
    const at = shown.indexOf(document.activeElement);
    shown.at(at < 0 ? Math.min(0, direction) : (at + direction) % shown.length).focus();
  }

  /** A place may stand for several answers: tokens share cells, and a cell may wait with two headings. Taps narrow them down. */
  tap(hit) {
    if (!this.isOpen || !hit) return stage.inspect(hit);
    const { answers, elsewhere, step } = this.#question;
    const fitting = (taps) => answers.filter(({ targets }) => taps.every((target) => targets.includes(target)));
    const together = [...this.#tapsSoFar, hit.target];
    this.#tapsSoFar = fitting(together).length ? together : [hit.target];
    const meant = fitting(this.#tapsSoFar);
    this.#offer(meant.length ? meant : answers);
    if (meant.length && meant.every(({ reply }) => reply.text === meant[0].reply.text)) return this.#choose(meant[0]);
    if (meant.length) {
      stage.inspect(hit);
      return this.#tell(`${meant.length} of the answers are there. Choose the one that you mean from the list.`);
    }
    this.#tapsSoFar = [];
    if (elsewhere[hit.target]) return this.#judge(elsewhere[hit.target], [hit.target]);
    stage.inspect(hit);
    if (step) this.#tell("That is not on the frontier, so it cannot be next. Choose again.");
  }

  #button(answer) {
    const button = element("button", { type: "button", onclick: () => this.#choose(answer) }, answer.label);
    if (answer.detail) button.append(element("small", {}, ` ${answer.detail}`));
    if (answer.diagram) {
      const squares = answer.diagram.labels.map((label) => element("span", {}, label));
      const diagram = element("span", { className: "diagram" }, ...squares);
      diagram.setAttribute("aria-hidden", true);
      diagram.style.setProperty("--columns", answer.diagram.columns);
      button.append(diagram);
    }
    return button;
  }

  #offer(offered) {
    this.#question.answers.forEach((answer, index) => {
      this.#buttons[index].hidden = !offered.includes(answer);
    });
  }

  #choose(answer) {
    if (!this.isOpen) return;
    this.#buttons[this.#question.answers.indexOf(answer)].className = answer.reply.right ? "right" : "wrong";
    this.#judge(answer.reply, answer.targets);
  }

  /** A step of a search is tried until it is right. Any other question has one try. */
  #judge(reply, targets) {
    this.#tapsSoFar = [];
    this.#offer(this.#question.answers);
    this.#crossedOut = reply.right ? [] : [...this.#crossedOut, ...targets];
    if (reply.right || !this.#question.step) this.#close();
    else stage.show(this.#question.open, this.#crossedOut);
    this.#tell(reply.text, reply.right ? "right" : "wrong");
    this.#listener.tried(reply);
  }

  #close() {
    this.isOpen = false;
    enable("hint", false);
    this.#offer(this.#question.answers);
    this.#question.answers.forEach(({ reply }, index) => {
      if (reply.right) this.#buttons[index].className = "right";
    });
    stage.show(this.#question.answered, this.#crossedOut);
  }

  #tell(text, look = "") {
    say(text, { look });
    announce(text);
  }
}
