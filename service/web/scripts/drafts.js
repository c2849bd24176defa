// Saving a form into the URL as it is filled in, so that a reload, Back or a change of language loses nothing.

import { currentAddress, keepDraft } from "./address.js";
import { pack } from "./packing.js";

// Safari refuses history entries that come too often.
const PAUSE = 200;

let timer;
let pending = null;
let saving = Promise.resolve();

export function saveSoon(view, node, request) {
  clearTimeout(timer);
  pending = async () => {
    const packed = await pack(request());
    if (node.isConnected && currentAddress().view === view) keepDraft({ view, r: packed });
  };
  timer = setTimeout(saveNow, PAUSE);
}

export function saveNow() {
  clearTimeout(timer);
  if (pending) saving = saving.then(pending).catch(reportError);
  pending = null;
  return saving;
}

/** A link that is followed straight after an edit waits for the saving. */
export async function saveBeforeLeaving(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || !pending || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await saveNow();
  location.hash = link.hash;
}

export function forgetDraft() {
  clearTimeout(timer);
  pending = null;
}
