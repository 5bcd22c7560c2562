// What every view shares. Users' text enters the page only through h(), which never parses it.

/** An element: h("button.big", {onclick}, "Text", child). False and null children are skipped. */
function h(name, properties, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties ?? {})) {
    if (key.includes("-")) element.setAttribute(key, value);
    else element[key] = value;
  }
  return fill(element, ...children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Calls `update` now, and once after each batch of changes to these traits. Returns a clean-up. */
function watch(model, traits, update) {
  let due = false;
  const changed = () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      update();
    });
  };
  for (const trait of traits) model.on(`change:${trait}`, changed);
  update();
  return () => traits.forEach((trait) => model.off(`change:${trait}`, changed));
}

/** The themed root of a view. It keeps keys from JupyterLab, where "d d" would delete the cell. */
function shell(el, name = "") {
  const root = h(`.inb.tex2jax_ignore.mathjax_ignore.${name}`, { tabIndex: -1 });
  root.addEventListener("keydown", (event) => {
    if (["Tab", "Escape"].includes(event.key) || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    const presses = ["Enter", " "].includes(event.key) && event.target.matches("button, summary");
    if (event.key.length > 1 || presses || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
  });
  actOnce(root);
  el.append(root);
  return root;
}

const DOUBLE_CLICK = 400; // milliseconds
const REPEATABLE = "input, select, textarea, label, [data-repeats]";
const PRESSABLE = "button, summary, .inb-canvas, [data-at]";

/** A double click or tap acts once, whatever the first click has put under the pointer. The same
 * goes for a held Enter or space bar. Controls with `data-repeats` may be pressed at any rate. */
function actOnce(root) {
  const acts = ({ target }) => target.closest(PRESSABLE) && !target.closest(REPEATABLE);
  const swallow = (event) => (event.preventDefault(), event.stopImmediatePropagation());
  // Touch screens count no clicks, so the spot is also covered for a moment.
  const cover = ({ clientX, clientY }) => {
    const shield = h(".inb-shield", { onpointerdown: swallow, onmousedown: swallow });
    root.append(shield);
    const { x, y, width, height } = shield.getBoundingClientRect();
    shield.style.translate = `${clientX - x - width / 2}px ${clientY - y - height / 2}px`;
    setTimeout(() => shield.remove(), DOUBLE_CLICK);
  };
  const clicked = (event) => {
    if (event.detail > 1 && acts(event)) swallow(event);
    else if (event.detail && acts(event)) cover(event);
  };
  const held = (event) => event.repeat && ["Enter", " "].includes(event.key) && acts(event);
  root.addEventListener("click", clicked, true);
  root.addEventListener("keydown", (event) => held(event) && swallow(event), true);
}

const PING_EVERY = 2500; // milliseconds
const PING_PATIENCE = 3500;
const SILENCE =
  "Python is not answering, so this is only a picture. It may be busy. If it has been stopped " +
  "or restarted, run the cell again or reload the page.";

/** False if the kernel is gone. */
function trySending(model, message) {
  try {
    model.send(message);
    return true;
  } catch {
    return false;
  }
}

/** Calls onChange(true) when Python stops answering, and onChange(false) when it answers again.
 * It asks only while `element` is on the screen. */
function watchPulse(model, element, onChange) {
  let [isInView, isSilent, deadline] = [false, false, null];
  const become = (silent) => silent !== isSilent && onChange((isSilent = silent));
  const ping = () => {
    if (!isInView || deadline) return;
    deadline = setTimeout(() => (become(true), (deadline = null), ping()), PING_PATIENCE);
    if (!trySending(model, { do: "ping" })) become(true);
  };
  let next;
  const heard = () => {
    deadline = clearTimeout(deadline);
    become(false);
    clearTimeout(next);
    next = setTimeout(ping, PING_EVERY);
  };
  // Any change will do: a running cell answers no pings, but it may be moving the game.
  for (const change of ["change", "change:pulse"]) model.on(change, heard);
  for (const closed of ["comm:close", "comm_live_update"]) model.on(closed, () => become(true));
  new IntersectionObserver((entries) => {
    isInView = entries.at(-1).isIntersecting;
    ping();
  }).observe(element);
}

/** Shows the widget's `error`, or that Python is gone. It lies over what follows, so nothing moves. */
function errorLine(model, onSilence = () => {}) {
  const line = h(".inb-error", { role: "alert" });
  const silence = h(".inb-error.inb-silence", { role: "alert" });
  const holder = h(".inb-messages", {}, h("", {}, silence, line));
  watch(model, ["error"], () => fill(line, model.get("error")));
  watchPulse(model, holder, (isSilent) => {
    holder.closest(".inb")?.classList.toggle("inb-silent", isSilent);
    fill(silence, isSilent && [SILENCE, onSilence()]);
  });
  return holder;
}
