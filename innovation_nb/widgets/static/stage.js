// The drawing of a game: panes, in a frame for each group, laid out for the room that there is.

const LEGIBLE = 12 / 13; // no text in a pane is smaller than 13 units
const ZOOMS = [2.6, 2.2, 1.9, 1.6, 1.4, 1.25, 1.12, 1, LEGIBLE, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3];
const SEATS_BESIDE = 930; // the width from which the players' panels stand beside a map
const SEATS_WIDTH = 384; // a panel with its frame and a scroll bar
const UNDER_SEATS = ["knowledge", "key"];
const SMALLEST_MAP = 0.8; // it may shrink this far to leave the mover's panel in view

const seatOf = (group) => (group.startsWith("seat-") ? Number(group.slice(5)) : null);

/** The width and height for which a pane was drawn. */
const drawnSize = (pane) => ["width", "height"].map((side) => pane.firstChild.getAttribute(side));

/** In pixels, because an inherited variable would restyle every shape within. Browsers lay out in
 * 64ths of a pixel, and would round the smallest text down. */
function scalePane(pane, zoom) {
  const [width, height] = drawnSize(pane).map((length) => `${Math.ceil(length * zoom * 64) / 64}px`);
  Object.assign(pane.style, { width, height });
}

class Stage extends Drawing {
  constructor(handlers) {
    super(handlers);
    Object.assign(this, { elements: new Map(), groups: new Map() });
    this.shared = h(".inb-shared", { tabIndex: -1 });
    this.seats = h(".inb-seats", { tabIndex: -1 });
    this.art = h(".inb-art", { ariaHidden: "true" });
    this.canvas.append(this.shared, this.seats);
    this.element.append(this.art);
    this.canvas.addEventListener("scroll", () => this.showEdges(), true);
    this.zoom = new Menu("Zoom", [], () => this.onZoom());
  }

  /** Shows panes, each {name, group, run, svg}. Elements stay from one call to the next. */
  showPanes(panes, art, { names, colors, status, marks }, clickable) {
    this.ring(null);
    paint(this.art, `<svg width="0" height="0">${art}</svg>`);
    const before = this.elements;
    [this.elements, this.groups] = [new Map(), new Map()];
    const kept = (kind, ...path) => {
      const key = [kind, ...path].join();
      return this.elements.set(key, before.get(key) ?? h(kind)).get(key);
    };
    const pane = ({ name, group, svg }) => paint(kept(".inb-pane", group, name), svg);
    const { groups } = this;
    for (const [group, members] of Map.groupBy(panes, (each) => each.group)) {
      const runs = [...Map.groupBy(members, (each) => each.run)].map(([run, inRun]) => {
        const row = keepOnly(kept(".inb-run", group, run), inRun.map(pane));
        row.dataset.run = run;
        return row;
      });
      const [frame, seat] = [keepOnly(kept(".inb-group", group), runs), seatOf(group)];
      frame.dataset.group = group;
      if (seat !== null) frame.dataset.target = `player:${seat}`;
      if (seat !== null) frame.style.setProperty("--seat", colors[seat]);
      groups.set(group, frame);
    }
    this.map = groups.get("map")?.querySelector(".inb-pane");
    this.seatCount = names.length;
    this.sortGroups();
    const closeUps = [...groups.keys()].map((key) => [key, names[seatOf(key)] ?? capital(key)]);
    this.zoom.offer([["auto", "Auto zoom"], ["all", "Fit all"], ...closeUps]);
    this.flag("inb-changed", new Set(marks));
    this.painted(status, clickable);
  }

  /** With few players, their column has room for the knowledge tracks and the key. */
  sortGroups() {
    const joins = (group) => this.isSplit && this.seatCount < 4 && UNDER_SEATS.includes(group);
    const where = (test) => [...this.groups].filter(([key]) => test(key)).map(([, frame]) => frame);
    const isSeat = (group) => seatOf(group) !== null;
    keepOnly(
      this.shared,
      where((group) => !isSeat(group) && !joins(group)),
    );
    keepOnly(this.seats, [...where(isSeat), ...where(joins)]);
  }

  nextZoom() {
    const menu = this.zoom.element;
    menu.selectedIndex = (menu.selectedIndex + 1) % menu.length;
    this.onZoom();
  }

  /** Lays the groups out. `scale` is the page's own, and `lead` the seat that must be in view. */
  arrange({ scale, lead, isCompact }) {
    const { canvas } = this;
    const [mode, width] = [this.zoom.value, this.element.clientWidth];
    const alone = this.groups.get(mode);
    const hasMap = Boolean(this.map) && !alone;
    this.lead = this.groups.get(`seat-${lead}`);
    for (const frame of this.groups.values()) {
      frame.hidden = Boolean(alone) && frame !== alone;
      frame.classList.toggle("inb-lead", frame === this.lead);
    }
    this.isSplit = hasMap && mode === "auto" && width >= SEATS_BESIDE * scale;
    this.sortGroups();
    canvas.dataset.layout = this.isSplit ? "split" : hasMap ? "map" : "flow";
    canvas.classList.toggle("inb-tight", !isCompact && width < SEATS_BESIDE * scale);
    canvas.dataset.zoom = alone ? "alone" : mode;
    // The zoom only falls until the room changes, or it would pump from move to move.
    const most = alone ? ZOOMS[0] : hasMap ? scale : 1.4 * scale;
    const least = mode === "all" ? 0 : hasMap && !isCompact ? Math.min(scale, 1) : LEGIBLE;
    const setting = [mode, width, this.element.clientHeight, this.seatCount, hasMap];
    const from = setting.join() === this.setting ? this.scale : most;
    this.setting = setting.join();
    for (this.scale of ZOOMS.filter((each) => each <= from && each >= least)) {
      const fitsMap = hasMap && mode === "auto";
      for (const pane of canvas.querySelectorAll(".inb-pane"))
        if (pane !== this.map || !fitsMap) scalePane(pane, this.scale);
      this.seats.style.maxWidth = this.isSplit ? `${SEATS_WIDTH * this.scale}px` : "";
      if (fitsMap) this.fitMap(isCompact);
      if (!alone && this.scale > scale && this.breaksAZone()) continue;
      const overflows = canvas.scrollWidth > canvas.clientWidth;
      if (!overflows && (fitsMap || canvas.scrollHeight <= canvas.clientHeight)) break;
    }
    const { shared } = this;
    const isLow = !hasMap && !alone && shared.offsetHeight < canvas.clientHeight / 4;
    shared.classList.toggle("inb-pinned", isLow);
    this.showEdges();
  }

  /** Five stacks in one row read better than larger cards do. */
  breaksAZone() {
    return [...this.canvas.querySelectorAll('[data-run="zone"]')].some(
      (zone) => zone.lastChild.offsetTop > zone.firstChild.offsetTop,
    );
  }

  /** The map takes the room that the mover's panel leaves. A phone pans it rather than shrink it. */
  fitMap(isCompact) {
    const { map, canvas } = this;
    const [wide, tall] = drawnSize(map);
    const panels = this.isSplit ? [] : [...this.seats.children];
    const below = Math.max(0, ...panels.map((panel) => panel.offsetHeight));
    const across = this.groups.get("map").clientWidth / wide;
    const down = Math.max((canvas.clientHeight - below - 8) / tall, SMALLEST_MAP);
    const zoom = isCompact ? Math.max(Math.min(across, 1.2), LEGIBLE) : Math.min(across, down);
    scalePane(map, zoom > LEGIBLE + 0.005 || !isCompact ? Math.floor(zoom * 200) / 200 : zoom);
  }

  scrollers() {
    return this.isSplit ? [this.shared, this.seats] : [this.canvas];
  }

  /** The part of the screen in which a scroller shows what moves. */
  window(scroller) {
    const { top, bottom } = scroller.getBoundingClientRect();
    const pinned = this.shared.matches(".inb-pinned") ? this.shared.offsetHeight : 0;
    return { top: top + pinned, bottom };
  }

  /** Scrolls to the lead's panel, with the map if they share a column. */
  revealLead() {
    if (this.canvas.dataset.layout === "map") return (this.canvas.scrollTop = 0);
    const scroller = this.scrollers().at(-1);
    if (!this.lead || this.lead.hidden) return;
    const [box, { top, bottom }] = [this.lead.getBoundingClientRect(), this.window(scroller)];
    scroller.scrollTop += Math.min(Math.max(0, Math.ceil(box.bottom - bottom)), box.top - top);
  }

  /** Scrolls to the most parts of a class, unless this `share` of that many is already in view. */
  reveal(kind, share) {
    for (const scroller of this.scrollers()) {
      const { top, bottom } = this.window(scroller);
      if (scroller.scrollHeight <= scroller.clientHeight) continue;
      const boxes = [...scroller.querySelectorAll(`[data-target].${kind}`)]
        .filter((part) => !part.closest("[hidden], .inb-pinned"))
        .map((part) => this.box(part));
      const seen = (by) =>
        boxes.filter((box) => box.top - by >= top - 2 && box.bottom - by <= bottom + 2).length;
      const [best] = boxes
        .flatMap((box) => [box.top - top - 8, box.bottom - bottom + 8])
        .sort((one, other) => seen(other) - seen(one) || Math.abs(one) - Math.abs(other));
      if (boxes.length && seen(0) < share * seen(best)) scroller.scrollTop += best;
    }
    this.showEdges();
  }

  /** Many browsers hide scroll bars, so a sign tells that there is more. */
  showEdges() {
    const hasMore = (each) => each.scrollTop + each.clientHeight < each.scrollHeight - 8;
    const isBelow = this.element.classList.toggle("inb-below", this.scrollers().some(hasMore));
    const { right, top, bottom } = this.canvas.getBoundingClientRect();
    const isBeside = [...this.canvas.querySelectorAll(".inb-pane")]
      .map((pane) => pane.getBoundingClientRect())
      .some((box) => box.right > right + 8 && box.bottom > top && box.top < bottom);
    const ways = [isBelow && "↓", isBeside && "→"].filter(Boolean).join(" ");
    if (ways) this.element.dataset.more = ways;
    else delete this.element.dataset.more;
  }
}
