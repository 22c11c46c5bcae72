/** A series of requests in which only the newest may report, whether it succeeds or fails. */
export class Latest {
  #controller = new AbortController();

  /**
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} request
   * @param {(answer: Answer) => void} onAnswer
   * @param {() => void} onFailure
   */
  run(request, onAnswer, onFailure) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    request(signal).then(
      (answer) => signal.aborted || onAnswer(answer),
      () => signal.aborted || onFailure(),
    );
  }

  cancel() {
    this.#controller.abort();
  }
}
