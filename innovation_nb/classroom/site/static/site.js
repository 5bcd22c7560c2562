// The front page, and a page for each view. The part of the address after # says which is shown.

import { Model, Python } from "./python.js";

const $ = (selector) => document.querySelector(selector);
const site = await (await fetch("site.json", { cache: "no-cache" })).json();
const STORED = `innovation_nb ${location.pathname.replace(/index\.html$/, "")}`;
const views = new Map(); // by page: a promise of its element
const models = new Map();
let thinker; // a second Python, so that the first answers clicks while a bot thinks

const python = new Python(site, (kind, data) => HEARD[kind](data));
python.ready.catch(() => {}); // it is told on the first page that needs Python

const HEARD = {
  loading({ share }) {
    if (share === undefined) $("progress").removeAttribute("value");
    else $("progress").value = share;
    $("#waiting p").textContent = share === undefined ? "Starting Python…" : "Downloading Python…";
  },
  changed: ({ page, changes }) => models.get(page)?.update(changes),
  keep,
  expect_jobs: () => (thinker ??= new Python(site, hearThinker)),
  async job({ number, job }) {
    const outcome = await HEARD.expect_jobs().call("work", number, job).catch(() => null);
    python.call("finish", number, outcome);
  },
};

function hearThinker(kind, data) {
  if (kind === "progress") python.call("show_progress", ...data);
}

// A tab reloads its own game. A new tab gets the last one played, and never overwrites another's.
function keep(games) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORED, JSON.stringify(games));
  } catch {
    say("This browser will not keep the game. Download it under File.");
  }
}

function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED) ?? localStorage.getItem(STORED)) ?? [];
  } catch {
    return [];
  }
}

function say(text) {
  $("#news").textContent = text;
}

async function contents(page) {
  if (/^puzzles-(cards|board)$/.test(page)) return (await fetch(`${page}.json`)).json();
  return page === "play" ? kept() : null;
}

async function build(page) {
  const { script, styles, state } = await python.call("open", page, await contents(page));
  const model = new Model(state, (message) => python.call("receive", page, message).catch(say));
  models.set(page, model);
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  const module = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const el = $("#views").appendChild(document.createElement("div"));
  module.default.render({ model, el });
  return el;
}

/** Puts the game that the address carries or names on the table. */
async function openGame(kind, name) {
  if (kind === "game") await python.call("open_link", location.href);
  else {
    const response = await fetch(`files/${name}`);
    if (!response.ok) throw `This site has no game called ${decodeURIComponent(name)}.`;
    await python.call("open_file", decodeURIComponent(name), await response.text());
  }
  history.replaceState(null, "", "#play"); // so that a reload goes on from the latest move
}

async function show() {
  const address = location.hash;
  const [kind, name] = address.slice(1).split("=");
  const page = name === undefined ? kind : "play";
  say("");
  for (const element of [...$("#views").children, $("#share")]) element.hidden = true;
  [$("#front").hidden, $("#waiting").hidden, $("progress").hidden] = [!!page, !page, false];
  if (!page) return;
  try {
    if (!views.has(page)) views.set(page, build(page));
    const element = await views.get(page);
    if (location.hash !== address) return void (element.hidden = !location.hash.startsWith(`#${page}`));
    if (name !== undefined) await openGame(kind, name);
    [element.hidden, $("#waiting").hidden] = [false, true];
    $("#share").hidden = !["play", "edit-cards", "edit-board"].includes(page);
  } catch (reason) {
    for (const element of [...$("#views").children, $("progress")]) element.hidden = true;
    $("#waiting p").textContent = reason.message ?? reason;
  }
}

$("#share").onclick = async () => {
  try {
    const link = await python.call("link", location.hash.slice(1), location.href);
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    if (copied) say("Copied. Like a saved game, the link holds every card.");
    else prompt("Copy this link. Like a saved game, it holds every card.", link);
  } catch (reason) {
    say(reason);
  }
};

function list(section, entries, address, about) {
  for (const entry of entries) {
    const link = Object.assign(document.createElement("a"), { href: address(encodeURIComponent(entry.file)) });
    link.append(Object.assign(document.createElement("b"), { textContent: entry.title }), entry.about ?? about);
    $(section).append(link);
    $(section).hidden = false;
  }
}

const notebook = (file) => `lessons/notebooks/index.html?path=${file}`;
list("#class", site.pages, (file) => `files/${file}`, "");
list("#class", site.games, (file) => `#file=${file}`, "");
list("#class", site.notebooks, notebook, "A notebook");
list("#lessons", site.lessons, notebook, "");

const dark = matchMedia("(prefers-color-scheme: dark)");
(dark.onchange = () => document.documentElement.setAttribute("theme", dark.matches ? "dark" : "light"))();
addEventListener("hashchange", show);
show();
