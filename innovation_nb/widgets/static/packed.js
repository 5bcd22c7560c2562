// Reading what packing.py has put into a page.

async function pageData() {
  const text = atob(document.getElementById("steps").textContent);
  const packed = new Blob([Uint8Array.from(text, (each) => each.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** The scene for Viewer.show(), from Pack.data() and one result of Pack.add(). */
function unpack({ pieces, panes, cut, art }, moment) {
  const shown = moment.panes.map((number) => panes[number]);
  const text = (numbers) => numbers.map((number) => pieces[number]);
  return {
    art,
    panes: shown.map((pane) => ({ ...pane, svg: text(pane.svg).join(cut) })),
    tips: Object.fromEntries(
      shown.flatMap(({ targets, tips }) => targets.map((each, n) => text([each, tips[n]]))),
    ),
    frame: { ...moment.frame, resolving: pieces[moment.frame.resolving] },
  };
}
