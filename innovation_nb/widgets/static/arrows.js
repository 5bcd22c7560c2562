// A teacher's shapes over the stage: a ring around one part, or an arrow between two.

class Arrows {
  /** onDraw(shape) is told of each shape drawn: with the right button, or with any while `isOn`. */
  constructor(stage) {
    Object.assign(this, { stage, shapes: [], isOn: false, onDraw: null, from: null });
    this.element = h(".inb-arrows", { ariaHidden: "true" });
    stage.element.append(this.element);
    const on = (type, listener) => stage.canvas.addEventListener(type, listener, true);
    const block = (event) => (event.preventDefault(), event.stopImmediatePropagation());
    on("scroll", () => this.draw());
    on("contextmenu", (event) => this.onDraw && event.pointerType !== "touch" && block(event));
    on("click", (event) => this.isOn && block(event));
    on("pointerdown", (event) => {
      if (!this.onDraw || !(this.isOn || event.button === 2)) return;
      this.from = this.to = this.targetAt(event);
      this.draw();
    });
    on("pointermove", (event) => {
      if (!this.from) return;
      this.to = this.targetAt(event) ?? this.to;
      if (!event.buttons) this.from = null; // it was let go outside
      this.draw();
    });
    on("pointerup", () => {
      if (this.from) this.onDraw(this.sketch());
      this.from = null;
    });
  }

  targetAt({ clientX, clientY }) {
    const element = this.element.getRootNode().elementFromPoint(clientX, clientY);
    return this.stage.around(element)[0]?.dataset.target;
  }

  sketch() {
    return [...new Set([this.from, this.to])];
  }

  show(shapes) {
    this.shapes = shapes;
    this.draw();
  }

  draw() {
    const shapes = this.from ? [...this.shapes, this.sketch()] : this.shapes;
    if (!shapes.length) return paint(this.element, "");
    const origin = this.element.getBoundingClientRect();
    const spot = (part) => {
      const { x, y, width, height } = this.stage.box(part);
      return { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, width, height };
    };
    const drawn = shapes
      .map((shape) => shape.map((target) => this.stage.part(target)))
      .filter((parts) => parts.every((part) => part && !part.closest("[hidden]")))
      .map((parts) => (parts.length > 1 ? arrowSvg : ringSvg)(...parts.map(spot)));
    paint(this.element, `<svg>${drawn.join("")}</svg>`);
  }
}

function ringSvg({ x, y, width, height }) {
  const size = `width="${width}" height="${height}" rx="${Math.min(width, height, 48) / 2.5}"`;
  return `<rect x="${x - width / 2}" y="${y - height / 2}" ${size}/>`;
}

function arrowSvg(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [tip, neck] = [4, 24].map((short) => Math.max(Math.hypot(dx, dy) - short, 0));
  const turn = `translate(${from.x} ${from.y})rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return `<path transform="${turn}" d="M0-4H${neck}V-13L${tip} 0 ${neck} 13V4H0z"/>`;
}
