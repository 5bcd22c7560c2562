// Keeps a drawing legible on its stage. A drawing's parts of class "region" can be rearranged,
// and their other classes name the close-ups that they belong to.

const LEGIBLE = 0.85; // a drawing scrolls rather than shrink below this scale
const CLOSEST = 2.4;
const GAP = 8;
const MARKED = ".hit[stroke-width], .hit.inb-changed";
const OFFERED = ".hit.inb-clickable";

/** Boxes in lines no longer than `width`, but for a box that is longer by itself. */
function lines(boxes, width) {
  const found = [];
  for (const box of boxes) {
    if (!(found.at(-1)?.width + GAP + box.width <= width))
      found.push({ boxes: [], width: -GAP, height: 0 });
    const line = found.at(-1);
    line.boxes.push(box);
    line.width += GAP + box.width;
    line.height = Math.max(line.height, box.height);
  }
  return found;
}

function heightOf(found) {
  return found.reduce((sum, line) => sum + line.height + GAP, GAP);
}

class Camera {
  constructor(drawing) {
    this.canvas = drawing.canvas;
    this.canvas.onscroll = () => this.showEdges();
    this.menu = h("select.inb-field.inb-zoom", { ariaLabel: "Zoom", title: "Zoom (Z)" });
  }

  get svg() {
    return this.canvas.firstElementChild;
  }

  /** The width and height that the drawing was made for. */
  get size() {
    return ["width", "height"].map((name) => Number(this.svg.getAttribute(name)));
  }

  regions() {
    return [...this.canvas.querySelectorAll(".region")];
  }

  /** Lists the drawing's close-ups in the menu. */
  offer(names) {
    const found = new Set(this.regions().flatMap((region) => [...region.classList].slice(1)));
    const choices = [
      ["auto", "Auto zoom"],
      ["all", "Fit all"],
      ["follow", "Follow"],
      ...[...found].map((key) => [key, names[key.split("seat-")[1]] ?? capital(key)]),
    ];
    if (this.offered === JSON.stringify(choices)) return;
    this.offered = JSON.stringify(choices);
    const { value } = this.menu;
    fill(
      this.menu,
      choices.map(([value, label]) => h("option", { value }, label)),
    );
    if (choices.some(([key]) => key === value)) this.menu.value = value;
  }

  next() {
    this.menu.selectedIndex = (this.menu.selectedIndex + 1) % this.menu.length;
  }

  /** The outlines that matter now: what a step has changed, or else what can be clicked. */
  subjects(isStepping) {
    const kinds = isStepping ? [MARKED, OFFERED] : [OFFERED, MARKED];
    const found = kinds.map((kind) => [...this.canvas.querySelectorAll(kind)]);
    return found.find((outlines) => outlines.length) ?? [];
  }

  /** Lays the drawing out for a stage of this size, and returns the height that it takes. */
  frame(width, height, subjects) {
    const zoom = this.menu.value;
    const [wide, tall] = this.size;
    const fits = Math.min(width / wide, height / tall);
    const chosen = this.regions().filter((region) =>
      zoom === "follow"
        ? subjects.some((each) => region.contains(each))
        : region.classList.contains(zoom),
    );
    if (chosen.length) return this.closeUp(this.measure(chosen, true), width, height);
    if (zoom === "all" || fits >= LEGIBLE) return this.asDrawn(fits);
    if (width / wide >= LEGIBLE) return this.asDrawn(Math.min(width / wide, 1));
    const found = lines(this.measure(this.regions(), false), width / 0.95);
    return this.place(found, width, (line) => Math.min(width / (line.width + 2 * GAP), 1));
  }

  /** With `trim`, a region's ground is cut down to what lies on it. */
  measure(regions, trim) {
    return regions.map((region) => {
      const ground = region.querySelector(".ground");
      const content = trim && ground?.nextSibling.getBBox();
      if (ground) ground.firstChild.style.width = trim ? `${content.width + GAP}px` : "";
      return Object.assign(region.getBBox(), { region, origin: originOf(region) });
    });
  }

  asDrawn(scale) {
    const [wide, tall] = this.size;
    for (const ground of this.canvas.querySelectorAll(".ground > [style]"))
      ground.removeAttribute("style");
    for (const region of this.regions())
      setAttributes(region, { transform: null, visibility: null });
    return this.show(wide, tall, scale);
  }

  closeUp(boxes, width, height) {
    const widest = Math.max(...boxes.map((box) => box.width)) + GAP;
    const tries = [1, 1.5, 2, 3].map((count) => {
      const found = lines(boxes, widest * count);
      const across = width / (Math.max(...found.map((line) => line.width)) + 2 * GAP);
      const scale = Math.min(across, Math.max(height / heightOf(found), LEGIBLE), CLOSEST);
      return { found, scale };
    });
    const { found, scale } = tries.reduce((best, each) => (each.scale > best.scale ? each : best));
    return this.place(found, width, () => scale);
  }

  /** Shows only these lines, each at its own scale, under one another in the middle. */
  place(found, width, scaleOf) {
    const placed = new Map();
    const widest = Math.max(...found.map((line) => line.width * scaleOf(line)));
    let y = GAP * scaleOf(found[0]);
    for (const line of found) {
      const scale = scaleOf(line);
      let x = (width - widest) / 2;
      for (const box of line.boxes) {
        const [left, top] = box.origin;
        const shift = [x - box.x * scale - left, y - box.y * scale - top].map(Math.round);
        placed.set(box.region, `translate(${shift})scale(${scale.toFixed(3)})`);
        x += (box.width + GAP) * scale;
      }
      y += (line.height + GAP) * scale;
    }
    for (const region of this.regions()) {
      const transform = placed.get(region) ?? null;
      setAttributes(region, transform ? { transform, visibility: null } : { visibility: "hidden" });
    }
    return this.show(width, Math.floor(y), 1);
  }

  show(wide, tall, scale) {
    const [width, height] = [wide, tall].map((length) => Math.floor(length * scale));
    setAttributes(this.svg, {
      viewBox: `0 0 ${wide} ${tall}`,
      style: `width:${width}px;height:${height}px`,
    });
    return height;
  }

  /** Scrolls to where the most subjects are in view, unless most of that many already are. */
  reveal(subjects) {
    const { scrollTop, scrollHeight, clientHeight } = this.canvas;
    if (scrollHeight > clientHeight) {
      const origin = this.canvas.getBoundingClientRect().top - scrollTop;
      const spans = subjects.map((subject) => {
        const { top, bottom } = subject.getBoundingClientRect();
        return [top - origin, bottom - origin];
      });
      const seen = (y) => spans.filter(([from, to]) => from >= y && to <= y + clientHeight).length;
      const margin = 5 * GAP;
      const [best] = spans
        .flatMap(([from, to]) => [from - margin, to + margin - clientHeight])
        .sort((a, b) => seen(b) - seen(a) || Math.abs(a - scrollTop) - Math.abs(b - scrollTop));
      if (seen(scrollTop) < 0.7 * seen(best)) this.canvas.scrollTop = best;
    }
    this.showEdges();
  }

  /** Many browsers hide scroll bars, so a shadow tells that there is more. */
  showEdges() {
    const { scrollTop, scrollHeight, clientHeight, parentElement } = this.canvas;
    parentElement.classList.toggle("inb-above", scrollTop > GAP);
    parentElement.classList.toggle("inb-below", scrollTop + clientHeight < scrollHeight - GAP);
  }
}

/** How far the groups around an element have moved it. */
function originOf({ parentNode }) {
  if (parentNode instanceof SVGSVGElement) return [0, 0];
  const [x, y] = originOf(parentNode);
  const { e = 0, f = 0 } = parentNode.transform.baseVal[0]?.matrix ?? {};
  return [x + e, y + f];
}

/** Leaves equal values alone, because setting one lays out all the text within. Null removes. */
function setAttributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
