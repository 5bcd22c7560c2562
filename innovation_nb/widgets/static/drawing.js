// A drawing to point at, and its hover text.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A drawing whose `data-target` parts can be pointed at, by mouse or with one tab stop. */
class Drawing {
  /** onClick(target, targets) gets the part that takes the click, and all around it, innermost
   * first. tip(target) gives hover text or an element. */
  constructor({ onClick = () => {}, tip = () => null }) {
    Object.assign(this, { onClick, tip, clickable: new Set(), cursor: null });
    this.canvas = h(".inb-canvas", { tabIndex: 0, role: "application" });
    this.bubble = h(".inb-tip", { hidden: true, role: "status" });
    this.element = h(".inb-drawing", {}, this.canvas, this.bubble);
    const on = (type, listener) => this.canvas.addEventListener(type, listener);
    on("click", (event) => this.click(event.target));
    on("pointerover", (event) => this.point(event.target));
    on("pointerleave", () => this.point(null));
    on("pointerdown", () => (this.cursor = null));
    on("focus", () => {
      if (!this.canvas.matches(":focus-visible")) return;
      this.moveCursor(this.stops()[0]);
      this.revealCursor();
    });
    on("blur", () => this.moveCursor(null));
    on("keydown", (event) => this.key(event));
  }

  show(svg, alt, clickable = []) {
    this.ring(null);
    paint(this.canvas, svg);
    this.painted(alt, clickable);
  }

  painted(alt, clickable) {
    this.canvas.ariaLabel = alt;
    this.offer(clickable);
    if (this.cursor === null) return this.point(null);
    const stops = this.stops();
    this.moveCursor(stops.find((part) => part.dataset.target === this.cursor) ?? stops[0]);
  }

  offer(targets) {
    this.clickable = new Set(targets);
    this.canvas.classList.toggle("inb-offering", this.clickable.size > 0);
    this.flag("inb-clickable", this.clickable);
  }

  part(target) {
    return this.parts().findLast((part) => part.dataset.target === target);
  }

  parts() {
    return [...this.canvas.querySelectorAll("[data-target]")];
  }

  /** Puts a class on the named parts and their outlines, and takes it off all others. */
  flag(name, targets) {
    for (const part of this.parts()) {
      const wanted = targets.has(part.dataset.target);
      if (!wanted && !part.classList.contains(name)) continue;
      part.classList.toggle(name, wanted);
      this.outline(part)?.classList.toggle(name, wanted);
    }
  }

  outline(part) {
    return [...part.querySelectorAll(".hit")].find((hit) => hit.closest("[data-target]") === part);
  }

  box(part) {
    return (this.outline(part) ?? part).getBoundingClientRect();
  }

  around(element) {
    const part = element?.closest("[data-target]");
    return part ? [part, ...this.around(part.parentElement)] : [];
  }

  click(element) {
    const targets = this.around(element).map((part) => part.dataset.target);
    const target = targets.find((each) => this.clickable.has(each)) ?? targets[0];
    if (target) this.onClick(target, targets);
  }

  /** Rings the part at an element and shows its tip. */
  point(element) {
    const parts = this.around(element);
    const taker = parts.find((part) => this.clickable.has(part.dataset.target));
    const told = parts.find((part) => this.tip(part.dataset.target));
    this.ring(taker ?? (this.cursor === null ? null : parts[0]));
    this.bubble.hidden = !told;
    if (!told) return;
    const tip = this.tip(told.dataset.target);
    fill(this.bubble, typeof tip === "string" ? tipText(tip) : tip);
    placeBeside(this.bubble, this.box(told), this.element);
  }

  /** The ring is drawn last, since later parts would cover it. */
  ring(part) {
    this.ringShape?.remove();
    const outline = part && this.outline(part);
    if (!outline?.getScreenCTM()) return;
    const svg = [...this.canvas.querySelectorAll("svg")].find((each) => each.contains(outline));
    const { a, b, c, d, e, f } = svg.getScreenCTM().inverse().multiply(outline.getScreenCTM());
    const ring = (this.ringShape = outline.cloneNode());
    ring.setAttribute("class", "inb-ring");
    ring.setAttribute("transform", `matrix(${[a, b, c, d, e, f]})`);
    svg.append(ring);
  }

  /** The parts that the arrow keys visit: those that can be clicked or, with Shift, any. */
  stops(all = false) {
    const shown = this.parts().filter((part) => !part.closest("[hidden]"));
    const clickable = shown.filter((part) => this.clickable.has(part.dataset.target));
    return clickable.length && !all ? clickable : shown;
  }

  moveCursor(part) {
    this.cursor = part?.dataset.target ?? null;
    this.cursorPart = part;
    this.point(part);
  }

  revealCursor() {
    this.cursorPart?.scrollIntoView({ block: "nearest" });
    this.point(this.cursorPart);
  }

  key(event) {
    if (this.cursor === null) return;
    if (event.key === "Escape") this.moveCursor(null);
    else if (event.key === "Enter" || event.key === " ") this.click(this.cursorPart);
    else if (event.key in ARROWS) this.moveCursor(this.next(ARROWS[event.key], event.shiftKey));
    else return;
    if (event.key in ARROWS) this.revealCursor();
    event.preventDefault();
    event.stopPropagation();
  }

  /** Left and right go through every stop in reading order; up and down go to the nearest. */
  next([dx, dy], all) {
    const spots = [...new Set([this.cursorPart, ...this.stops(all)])].map((part) => {
      const box = this.box(part);
      return { part, x: box.x + box.width / 2, y: Math.round(box.y + box.height / 2) };
    });
    const here = spots[0];
    if (dx) {
      spots.sort((one, other) => one.y - other.y || one.x - other.x);
      return spots.at((spots.indexOf(here) + dx) % spots.length).part;
    }
    const distance = (spot) => Math.abs(spot.y - here.y) + 2 * Math.abs(spot.x - here.x);
    const ahead = spots.filter((spot) => (spot.y - here.y) * dy > 4);
    return (ahead.sort((one, other) => distance(one) - distance(other))[0] ?? here).part;
  }
}

const PAINTED = new WeakMap();

/** Shows one of our drawings, whose code escapes all text, in place of the holder's last. */
function paint(holder, svg) {
  const last = PAINTED.get(holder);
  if (svg === last?.svg) return holder;
  const drawn = h("template", { innerHTML: svg }).content;
  patch(holder, last?.drawn ?? new DocumentFragment(), drawn);
  PAINTED.set(holder, { svg, drawn });
  return holder;
}

/** Turns the children of `live`, a copy of `old`, into those of `next`. It leaves alone all that is
 * unchanged, because laying out a whole board again is most of a click's time. */
function patch(live, old, next) {
  const [lives, olds, nexts] = [live, old, next].map((node) => [...node.childNodes]);
  while (olds.length && nexts.length && olds.at(-1).isEqualNode(nexts.at(-1))) {
    for (const nodes of [lives, olds, nexts]) nodes.pop();
  }
  const tail = live.childNodes[lives.length] ?? null;
  nexts.forEach((node, n) => {
    if (!olds[n]) live.insertBefore(node.cloneNode(true), tail);
    else if (node.isEqualNode(olds[n])) return;
    else if (node.cloneNode().isEqualNode(olds[n].cloneNode())) patch(lives[n], olds[n], node);
    else lives[n].replaceWith(node.cloneNode(true));
  });
  for (const node of lives.slice(nexts.length)) node.remove();
}

/** The first line is a title. A line after an empty one is a heading. */
function tipText(text) {
  const [title, ...lines] = text.split("\n");
  const paragraph = (line, n) => line && h(lines[n - 1] === "" ? "p.inb-heading" : "p", {}, line);
  return [title && h("b", {}, title), lines.map(paragraph)];
}

/** Puts a floating box next to a rectangle, inside `frame`, which must be its offset parent. */
function placeBeside(box, part, frame) {
  const area = frame.getBoundingClientRect();
  const [width, height, gap] = [box.offsetWidth, box.offsetHeight, 8];
  const within = (value, most) => Math.max(0, Math.min(value, most));
  let [x, y] = [part.right + gap, part.top];
  if (x + width > area.right) x = part.left - gap - width;
  if (x < area.left) {
    x = part.left;
    y = part.bottom + gap + height > area.bottom ? part.top - gap - height : part.bottom + gap;
  }
  box.style.left = `${within(x - area.left, area.width - width)}px`;
  box.style.top = `${within(y - area.top, area.height - height)}px`;
}
