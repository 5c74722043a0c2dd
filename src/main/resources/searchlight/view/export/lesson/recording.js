// Reads a scene's pack, whose format is described in ScenePack.java. The page knows nothing of searching or drawing.

class Recording {
  #lines = [];
  #changes = [];
  #sheets = [];

  static async unpack(base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Recording(await new Response(stream).text());
  }

  constructor(text) {
    const records = [];
    const kinds = { "+": this.#lines, "*": this.#lines, "=": this.#changes, "@": records };
    for (const row of text.split("\n")) kinds[row[0]]?.push(row[0] === "*" ? JSON.parse(`[${row.slice(1)}]`) : row.slice(1));
    this.outline = JSON.parse(records.pop());
    this.frames = records.map((record) => JSON.parse(record)).sort((one, other) => one.position - other.position);
  }

  text(sheet) {
    return this.#joined(this.#linesOf(sheet));
  }

  /** For a sheet whose lines are JSON arrays, each followed by a comma. */
  rows(sheet) {
    return JSON.parse(`[${this.text(sheet).slice(0, -1)}]`);
  }

  /** A line is a text, or the numbers of other lines. */
  #joined(numbers) {
    const lines = numbers.map((number) => this.#lines[number]);
    return lines.map((line) => (Array.isArray(line) ? this.#joined(line) : line)).join("");
  }

  /** A sheet is stored as changes to an earlier one, so the earliest that is not yet known is built first. */
  #linesOf(wanted) {
    const chain = [];
    for (let sheet = wanted; sheet >= 0 && !this.#sheets[sheet]; sheet = Number.parseInt(this.#changes[sheet], 10)) {
      chain.push(sheet);
    }
    for (const sheet of chain.reverse()) {
      const [earlier, ...stretches] = this.#changes[sheet].split(",").map(Number);
      const lines = [];
      for (let at = 0; at < stretches.length; at += 2) {
        const first = stretches[at];
        for (let offset = 0; offset < stretches[at + 1]; offset++) {
          lines.push(first >= 0 ? first + offset : this.#sheets[earlier][-1 - first + offset]);
        }
      }
      this.#sheets[sheet] = lines;
    }
    return this.#sheets[wanted];
  }
}
