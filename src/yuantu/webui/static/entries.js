// Sending entries to an incident, as the person whom this browser remembers.

import { call } from "./api.js";

// Closing waits for the case to be read, and any write may wait for an import.
const PATIENCE = 60_000;
// An entry that got no reply keeps its id, so that sending it again cannot record it twice.
const unanswered = new Map();

export async function send(path, entry) {
  const key = JSON.stringify(entry);
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  if (!unanswered.has(key)) unanswered.set(key, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  const reply = await call(path, { ...entry, id: unanswered.get(key) }, AbortSignal.timeout(PATIENCE));
  unanswered.delete(key);
  return reply;
}

export function readForm(form) {
  const read = (field) => {
    if (field.type === "checkbox") return field.checked;
    return field.type === "number" || field.name === "level" ? Number(field.value) : field.value;
  };
  return Object.fromEntries([...form.elements].filter((field) => field.name).map((field) => [field.name, read(field)]));
}

// A browser that refuses storage only forgets.
export function recall(name) {
  try {
    return localStorage.getItem(`yuantu.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`yuantu.${name}`, value);
  } catch {}
}
