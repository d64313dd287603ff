// Shows the positions, values and chances that nimtris has put in the page. It knows no rules.
// All that is shown follows from the link, so the browser's back button undoes any step.

/**
 * @typedef {[value: string, plies: number]} Worth
 * @typedef {{ kind: string, seat: string, start: string, moves: string[], at: number, cost: number | null }} Tour
 * @typedef {{ name: string, isEstimated: boolean, chances: (number | null)[], tours: Tour[] }} Player
 * @typedef {{ name: string, worth: Worth, gives: Worth, moves: string[], next: number[], winning: number[] }} Position
 * @typedef {{ start: number, moves: string[], at: number, player: number, plays: string, isHidden: boolean }} State
 */

/**
 * A position's numbers, besides its successors, are indexes into `lists`, as a player's chances are.
 * @type {{ columns: number, start: number, startsAnywhere: boolean, opensAtLoss: boolean,
 *   positions: [string, number, number, number, number[], number][], players: Player[], lists: unknown[],
 *   language: string, words: Record<string, string> }}
 */
const data = JSON.parse(document.getElementById("explorer-data")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("explorer"));
const SEATS = ["first", "second"];
const MOST_MARBLES = 130;

/** @type {Position[]} */
const positions = data.positions.map(([name, worth, gives, moves, next, winning]) => ({
  name,
  worth: /** @type {Worth} */ (data.lists[worth]),
  gives: /** @type {Worth} */ (data.lists[gives]),
  moves: /** @type {string[]} */ (data.lists[moves]),
  next,
  winning: /** @type {number[]} */ (data.lists[winning]),
}));

let notice = "";
let state = stateInLink();

/** @param {string} name @param {(string | number)[]} parts */
function say(name, ...parts) {
  return data.words[name].replace(/\{(\d)\}/g, (_, index) => String(parts[index]));
}

/** The indexes of the start, and of the position after each legal move. @param {State} game */
function pathOf(game) {
  const path = [game.start];
  for (const move of game.moves) {
    const { moves, next } = positions[path[path.length - 1]];
    if (!moves.includes(move)) break;
    path.push(next[moves.indexOf(move)]);
  }
  return path;
}

/** @param {string | null} name */
function indexOf(name) {
  return positions.findIndex((position) => position.name === name);
}

/** @param {Tour} tour */
function gameOf(tour) {
  const start = indexOf(tour.start);
  return start < 0 ? {} : { start, moves: tour.moves, at: tour.at, plays: "none" };
}

/** @returns {State} */
function stateInLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const number = Number(link.get("player"));
  const player = number in data.players ? number : 0;
  const named = indexOf(link.get("start"));
  const start = named < 0 ? data.start : named;
  const moves = (link.get("moves") ?? "").split("-").filter(Boolean);
  const plays = SEATS.find((seat) => seat === link.get("plays")) ?? "none";
  const game = { start, moves, at: 0, player, plays, isHidden: link.has("hide") };

  const legal = pathOf(game).length - 1;
  if (legal < moves.length || (link.has("start") && named < 0)) notice = say("badLink");
  const at = Math.max(0, Math.min(legal, Math.trunc(Number(link.get("at") ?? legal)) || 0));
  const losses = data.players[player].tours.filter((tour) => tour.kind !== "mistake");
  const wanted = losses.find((tour) => tour.seat === link.get("loss"));
  const tour = data.opensAtLoss && !location.hash ? losses[0] : wanted;
  return { ...game, moves: moves.slice(0, legal), at, ...(tour && gameOf(tour)) };
}

/** @param {State} game */
function linkTo(game) {
  const link = new URLSearchParams({ start: positions[game.start].name });
  if (game.moves.length > 0) link.set("moves", game.moves.join("-"));
  if (game.at < game.moves.length) link.set("at", String(game.at));
  if (game.player > 0) link.set("player", String(game.player));
  if (game.plays !== "none") link.set("plays", game.plays);
  if (game.isHidden) link.set("hide", "1");
  return `#${link}`;
}

/** @param {Partial<State>} change @param {boolean} [mayReply] Whether the strategy then takes its turn. */
function go(change, mayReply = false) {
  notice = "";
  state = { ...state, ...change };
  if (mayReply && state.plays === SEATS[state.at % 2]) state = afterStrategy(state);
  if (linkTo(state) !== location.hash) history.pushState(null, "", linkTo(state));
  render();
}

/** A move other than the one that was to come begins a new branch. @param {State} game @param {string} move */
function after(game, move) {
  const moves = game.moves[game.at] === move ? game.moves : [...game.moves.slice(0, game.at), move];
  return { ...game, moves, at: game.at + 1 };
}

/** Those of each legal move, and then of an illegal one. @param {Player} player @param {number} index */
function chancesOf(player, index) {
  const list = player.chances[index];
  return list === null ? null : /** @type {number[]} */ (data.lists[list]);
}

/** @param {State} game */
function afterStrategy(game) {
  const index = pathOf(game)[game.at];
  const player = data.players[game.player];
  const chances = chancesOf(player, index);
  if (positions[index].moves.length === 0) return game;
  if (chances === null) {
    notice = say("neverSeen", player.name);
    return game;
  }
  let rest = Math.random() * chances.reduce((sum, chance) => sum + chance);
  for (const [place, move] of positions[index].moves.entries()) {
    rest -= chances[place];
    if (rest < 0) return after(game, move);
  }
  notice = say("movesIllegally", player.name);
  return game;
}

/** @param {string} move */
function play(move) {
  if (positions[pathOf(state)[state.at]].moves.includes(move)) go(after(state, move), true);
}

function letStrategyMove() {
  notice = "";
  const next = afterStrategy(state);
  if (next === state) render();
  else go(next);
}

/** @param {number} at */
function stepTo(at) {
  if (at >= 0 && at <= state.moves.length) go({ at });
}

/** Against a strategy, it takes back the reply too. */
function undo() {
  const isReply = state.at >= 2 && state.plays === SEATS[(state.at - 1) % 2];
  stepTo(state.at - (isReply ? 2 : 1));
}

async function copyLink() {
  const link = location.href.split("#")[0] + linkTo(state);
  try {
    await navigator.clipboard.writeText(link);
    notice = say("copied");
  } catch {
    notice = `${say("copyThis")} ${link}`;
  }
  render();
}

/**
 * Text only ever goes in as text, never as markup.
 * @param {string} tag @param {object} properties @param {(Node | string | false)[]} children
 */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false));
  return made;
}

/** @param {Worth} worth */
function inWords([value, plies]) {
  return say("in", say(value), plies);
}

/** @param {Player} player @param {number} chance */
function percent(player, chance) {
  const figure = chance.toLocaleString(data.language, { style: "percent", maximumSignificantDigits: 3 });
  return (player.isEstimated ? "≈" : "") + figure;
}

/** @param {Position} position */
function bestMoves({ moves, next, worth }) {
  return moves.filter((_, place) => positions[next[place]].gives[0] === worth[0]);
}

/** @param {number} index @param {number} place The move's, among the legal ones. */
function moveButton(index, place) {
  const move = positions[index].moves[place];
  const gives = positions[positions[index].next[place]].gives;
  const player = data.players[state.player];
  const chance = chancesOf(player, index)?.[place] ?? 0;
  const button = element("button", { id: `move-${move}`, className: "move", onclick: () => play(move) });
  button.append(element("b", {}, move));
  if (!state.isHidden) {
    button.classList.add(gives[0]);
    button.classList.toggle("coming", state.moves[state.at] === move);
    button.append(element("small", { className: "gives" }, inWords(gives)));
    if (chance > 0) button.append(element("small", { className: "chance" }, percent(player, chance)));
  }
  return button;
}

/** @param {number} index */
function board(index) {
  const { name, moves, winning } = positions[index];
  const cells = [...name].map((mark, place) => {
    const cell = String(place + 1);
    if (moves.includes(cell)) return moveButton(index, moves.indexOf(cell));
    const taken = element("div", { className: "taken" }, mark === "." ? "" : mark);
    taken.classList.toggle("newest", state.moves[state.at - 1] === cell);
    taken.classList.toggle("winning", winning.includes(place + 1));
    return taken;
  });
  const grid = element("div", { className: "cells" }, ...cells);
  grid.style.setProperty("--columns", String(data.columns));
  return element("div", { className: "scroll" }, grid);
}

/** @param {number} index */
function marbles(index) {
  const { name, moves } = positions[index];
  const sizes = name.split("+").map(Number);
  const piles = sizes.map((size, pile) => {
    const label = sizes.length > 1 ? `${String.fromCharCode(97 + pile)}: ${size}` : String(size);
    const dots = Array.from({ length: size <= MOST_MARBLES ? size : 0 }, () => element("i"));
    return element("div", { className: "pile" }, element("b", {}, label), ...dots);
  });
  const buttons = moves.map((_, place) => moveButton(index, place));
  const amounts = element("div", { className: "amounts" }, ...buttons);
  return element(
    "div",
    {},
    ...piles,
    moves.length > 0 && element("p", { className: "soft" }, `${say("take")}:`),
    amounts,
  );
}

/** @param {Position} position */
function status(position) {
  const [value, plies] = position.worth;
  const marks = position.name.replaceAll(".", "").length;
  const who = (/** @type {number} */ turn) =>
    data.columns > 0 ? "XO"[(marks + turn) % 2] : say(SEATS[(state.at + turn) % 2]);
  const result = value === "draw" ? say("isDraw") : say("hasWon", who(value === "win" ? 0 : 1));
  const isOver = position.moves.length === 0;
  const line = element("p", { id: "status" }, element("b", {}, isOver ? result : say("toMove", who(0))));
  if (!isOver && !state.isHidden) {
    line.append(" ", say(`best-${value}`, plies === 1 ? say("ply") : say("plies", plies)));
    const coming = state.moves[state.at];
    const best = bestMoves(position);
    if (coming && !best.includes(coming)) line.append(" ", say("next", coming, best.join(", ")));
  }
  return line;
}

/** @param {boolean} isOver */
function buttons(isOver) {
  /** @type {[string, () => void, boolean][]} */
  const actions = [
    ["undo", undo, state.at === 0],
    ["redo", () => stepTo(state.at + 1), state.at === state.moves.length],
    ["letMove", letStrategyMove, isOver],
    ["restart", () => go({ moves: [], at: 0 }, true), false],
    ["copy", copyLink, false],
  ];
  const all = actions.map(([id, onclick, disabled]) => element("button", { id, onclick, disabled }, say(id)));
  return element("div", { className: "buttons" }, ...all);
}

/** @param {string} id @param {string[]} options @param {number} chosen @param {(index: number) => void} choose */
function menu(id, options, chosen, choose) {
  const all = options.map((text, index) => element("option", { selected: index === chosen }, text));
  const select = /** @type {HTMLSelectElement} */ (element("select", { id }, ...all));
  select.onchange = () => choose(select.selectedIndex);
  return element("label", {}, element("span", {}, say(id)), select);
}

function settings() {
  const tours = data.players[state.player].tours.filter((tour) => indexOf(tour.start) >= 0);
  const tourNames = tours.map(({ kind, seat, cost }) => {
    const points = (cost ?? 0).toLocaleString(data.language, { maximumSignificantDigits: 2 });
    return say(`tour-${kind}`, say(`moving-${seat}`), points);
  });
  const names = data.players.map((player) => player.name);
  const roles = ["none", ...SEATS];
  const roleNames = roles.map((role) => say(`plays-${role}`));
  const heaps = data.startsAnywhere ? [...positions.keys()].filter((index) => positions[index].moves.length > 0) : [];
  const heapNames = heaps.map((index) => positions[index].name);
  const onchange = () => go({ isHidden: !state.isHidden });
  return element(
    "div",
    { className: "settings" },
    menu("strategy", names, state.player, (player) => go({ player })),
    menu("plays", roleNames, roles.indexOf(state.plays), (role) => go({ plays: roles[role] }, true)),
    menu("goTo", [say(tours.length > 0 ? "choose" : "noTours"), ...tourNames], 0, (tour) =>
      go(gameOf(tours[tour - 1])),
    ),
    heaps.length > 1 &&
      menu("heap", heapNames, heaps.indexOf(state.start), (heap) => go({ start: heaps[heap], moves: [], at: 0 }, true)),
    element(
      "label",
      {},
      element("input", { id: "show", type: "checkbox", checked: !state.isHidden, onchange }),
      say("show"),
    ),
  );
}

/** @param {number[]} path */
function pastMoves(path) {
  const steps = state.moves.map((move, ply) => {
    const isWrong = !state.isHidden && !bestMoves(positions[path[ply]]).includes(move);
    const properties = { id: `ply-${ply + 1}`, className: isWrong ? "wrong" : "", onclick: () => stepTo(ply + 1) };
    const step = element("button", properties, move, isWrong && ` (${say("mistake")})`);
    if (ply + 1 === state.at) step.setAttribute("aria-current", "step");
    return step;
  });
  return element("div", {}, element("h4", {}, say("game")), element("div", { className: "history" }, ...steps));
}

/** @param {number} index */
function table(index) {
  const { moves, next } = positions[index];
  const cells = (/** @type {number} */ place) =>
    data.players.map((player) => {
      const chance = chancesOf(player, index)?.[place];
      const text = chance === undefined ? say("unknown") : chance > 0 ? percent(player, chance) : "–";
      return element("td", { className: "number" }, text);
    });
  const row = (/** @type {string[]} */ texts, /** @type {number} */ place) =>
    element("tr", {}, ...texts.map((text) => element("td", {}, text)), ...cells(place));
  const rows = moves.map((move, place) => row([move, inWords(positions[next[place]].gives)], place));
  if (data.players.some((player) => chancesOf(player, index)?.[moves.length])) {
    rows.push(row([say("illegal"), ""], moves.length));
  }
  const names = data.players.map((player) => element("th", { className: "number" }, player.name));
  const header = element("tr", {}, element("th", {}, say("move")), element("th", {}, say("gives")), ...names);
  return element("div", { className: "scroll chances" }, element("table", {}, header, ...rows));
}

function render() {
  const path = pathOf(state);
  const index = path[state.at];
  const isOver = positions[index].moves.length === 0;
  const player = data.players[state.player];
  const isUnknown = !isOver && !state.isHidden && chancesOf(player, index) === null;
  const message = notice || (isUnknown ? say("neverSeen", player.name) : "");
  const hints = [say("legend"), data.players.some((one) => one.isEstimated) ? say("estimated") : "", say("keys")];
  const focused = root.contains(document.activeElement) ? document.activeElement?.id : undefined;

  root.replaceChildren(
    element(
      "div",
      {},
      status(positions[index]),
      data.columns > 0 ? board(index) : marbles(index),
      buttons(isOver),
      element("p", { id: "notice", role: "status" }, message),
    ),
    element(
      "div",
      {},
      settings(),
      state.moves.length > 0 && pastMoves(path),
      !isOver && !state.isHidden && table(index),
      element("p", { className: "soft" }, hints.join(" ")),
    ),
  );
  // The keyboard stays where it was, or else goes to the next move.
  if (focused !== undefined) {
    const same = root.querySelector(`[id="${focused}"]:enabled`) ?? root.querySelector("button:enabled");
    if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  }
}

addEventListener("popstate", () => {
  notice = "";
  state = stateInLink();
  render();
});
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  if (event.key === "ArrowLeft") stepTo(state.at - 1);
  else if (event.key === "ArrowRight") stepTo(state.at + 1);
  else if (event.key.toLowerCase() === "m") letStrategyMove();
  else play(event.key);
});
render();
