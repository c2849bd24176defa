// The server. Every failure is a Problem, with the problem document's fields where there is one.

import { say } from "./language.js";

export class Problem extends Error {
  constructor({ detail, status = 0, field = null, suggestions = [], errors = [] }) {
    super(detail);
    Object.assign(this, { status, field, suggestions, errors });
  }
}

const kept = new Map();

export function get(path, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value != null)).toString();
  return call(query ? `${path}?${query}` : path);
}

/** For what changes only with an import or a release. A failure isn't kept. */
export function getOnce(path, parameters = {}) {
  const key = JSON.stringify([path, parameters]);
  if (!kept.has(key)) {
    kept.set(key, get(path, parameters));
    kept.get(key).catch(() => kept.delete(key));
  }
  return kept.get(key);
}

export function post(path, body) {
  return call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

export const upload = (path, file) => call(path, { method: "POST", body: file });

/** The Problem in place of the answer, for a view that still has a form to show. */
export function orProblem(answer) {
  return answer.catch((error) => (error instanceof Problem ? error : Promise.reject(error)));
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
