import { say } from "./wording.js";

/** Milliseconds after which a request counts as lost. */
const PATIENCE = 10_000;

/** A request that failed. Its message is written for guests. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} [status] Absent where no reply came.
   * @param {Record<string, unknown>} [problem] The body of the reply.
   */
  constructor(message, status, problem) {
    super(message);
    this.status = status;
    this.problem = problem;
  }
}

/**
 * The JSON of a successful reply. Rejects with a `RequestError`, also when the server is slow.
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function fetchJSON(url, options = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PATIENCE);
  const signal = AbortSignal.any([timeout.signal, ...(options.signal ? [options.signal] : [])]);
  try {
    const response = await fetch(url, { ...options, signal });
    if (response.ok) return await response.json();
    throw await refusal(response);
  } catch (error) {
    if (error instanceof RequestError) throw error;
    throw new RequestError(
      timeout.signal.aborted ? say("serverTooSlow") : say("serverUnreachable"),
    );
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} response */
async function refusal(response) {
  const isProblem = response.headers.get("Content-Type")?.includes("problem+json");
  const problem = isProblem ? await response.json() : undefined;
  const detail = response.status < 500 ? problem?.detail : undefined;
  return new RequestError(detail ?? say("serverFailed"), response.status, problem);
}

/** A series of requests in which only the newest may report, whether it succeeds or fails. */
export class Latest {
  #controller = new AbortController();

  /**
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} request
   * @param {(answer: Answer) => void} onAnswer
   * @param {(error: Error) => void} onFailure
   */
  run(request, onAnswer, onFailure) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    request(signal).then(
      (answer) => signal.aborted || onAnswer(answer),
      (error) => signal.aborted || onFailure(error),
    );
  }

  cancel() {
    this.#controller.abort();
  }
}
