// A request as a piece of a link: JSON, deflated, in URL-safe base64.

import { Problem } from "./api.js";
import { say } from "./language.js";

// A short link must not unpack into more than a phone can hold.
const MOST_BYTES = 4_000_000;

export async function pack(request) {
  const stream = new Blob([JSON.stringify(request)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** `read` makes of the request what the view needs, and throws if it has the wrong shape. */
export async function unpack(packed, read) {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const chunks = [];
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > MOST_BYTES) throw new RangeError("too large");
      chunks.push(next.value);
    }
    return read(JSON.parse(await new Blob(chunks).text()));
  } catch {
    throw new Problem({
      status: 400,
      detail: say(
        "This link is damaged or cut short. Ask for it again, whole.",
        "Ссылка повреждена или обрезана. Попросите прислать её целиком.",
      ),
    });
  }
}
