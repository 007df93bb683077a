// Calls to the server. A failure is an Error whose message is fit to show.

const { token, unreachable } = document.body.dataset;
// Shows that a request comes from our own page.
export const vouch = token ? { "X-CSRFToken": token } : {};

// With a body, which is an object or a FormData, it is a POST.
export function call(path, body, signal) {
  return send(body ? "POST" : "GET", path, body, signal);
}

export async function send(method, path, body, signal) {
  const response = await request(method, path, body, signal);
  return response.json().catch(() => Promise.reject(new Error(unreachable)));
}

// The response itself, as for a download.
export async function request(method, path, body, signal) {
  const isJson = body && !(body instanceof FormData);
  const headers = { ...vouch, ...(isJson && { "Content-Type": "application/json" }) };
  let failure;
  try {
    const response = await fetch(path, { method, headers, signal, body: isJson ? JSON.stringify(body) : body });
    if (response.ok) return response;
    failure = Object.assign(new Error((await response.json()).error), { status: response.status });
  } catch {
    throw new Error(unreachable);
  }
  throw failure;
}

// Runs the work once at a time. What was typed stays if it fails.
export async function attempt(holder, notice, work) {
  if (holder.ariaBusy === "true") return;
  holder.ariaBusy = "true";
  notice.hidden = true;
  try {
    await work();
  } catch (error) {
    notice.textContent = error.message;
    notice.hidden = false;
  } finally {
    holder.ariaBusy = null;
  }
}
