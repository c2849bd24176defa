// The server. Every failure is a Problem, with the problem document's fields where there is one.

import { language, say } from "./language.js";

export class Problem extends Error {
  constructor({ detail, status = 0, field = null, suggestions = [], errors = [] }) {
    super(detail);
    Object.assign(this, { status, field, suggestions, errors });
  }
}

const kept = new Map();

/**
 * The only way to the server. `run(work, done)` gives `work` a client, and `done` its result or its error, unless
 * by then there was another `run`, a `stop`, or the end of the `outer` client's work. So no stale reply is ever seen.
 */
export function latest(outer) {
  let current;
  const stop = () => current?.abort();
  outer?.signal.addEventListener("abort", stop);
  async function run(work, done) {
    stop();
    if (outer?.signal.aborted) return;
    const { signal } = (current = new AbortController());
    const result = await work(client(signal)).catch((error) => error);
    if (signal.aborted) return;
    if (result instanceof Error && !(result instanceof Problem)) reportError(result);
    await done(result);
  }
  return { run, stop };
}

/** The Problem in place of the answer, for a view that has something to show without it. */
export function orProblem(answer) {
  return answer.catch((error) => (error instanceof Problem ? error : Promise.reject(error)));
}

function client(signal) {
  const located = (path, parameters) => {
    const stated = Object.entries({ lang: language(), ...parameters }).filter(([, value]) => value != null);
    return `${path}?${new URLSearchParams(stated)}`;
  };
  const headers = { "Content-Type": "application/json" };
  return {
    signal,
    get: (path, parameters) => call(located(path, parameters), { signal }),
    /** For what changes only with an import or a release. */
    async getOnce(path, parameters) {
      const url = located(path, parameters);
      if (!kept.has(url)) kept.set(url, await call(url, { signal }));
      return kept.get(url);
    },
    post: (path, body) =>
      call(path, { method: "POST", headers, body: JSON.stringify({ lang: language(), ...body }), signal }),
    upload: (path, file) => call(located(path, { name: file.name }), { method: "POST", body: file, signal }),
  };
}

async function call(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch {
    throw new Problem({
      detail: say(
        "The server can’t be reached. Check the connection and try again.",
        "Сервер недоступен. Проверьте соединение и повторите попытку.",
      ),
    });
  }
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const { status } = response;
  const detail = say(
    `The server’s answer can’t be read (${status}).`,
    `Не удалось прочитать ответ сервера (${status}).`,
  );
  throw new Problem(typeof body?.detail === "string" ? body : { detail, status });
}
