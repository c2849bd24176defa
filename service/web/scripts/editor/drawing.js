// The table from above, in SVG. The first seat is at the bottom, and turns go clockwise: to each player's left.

import { svg } from "../dom.js";
import { playerName } from "../words/names.js";

const [WIDTH, HEIGHT] = [360, 310];
const [RADIUS_X, RADIUS_Y] = [118, 104];
const LARGEST_SEAT = 21;
const MOST_NAMED = 14;
const LONGEST_NAME = 11;
const TEAM_COLORS = 6;

export function drawTable(seats, viewer, { label, onPick }) {
  const size = Math.max(2, Math.min(LARGEST_SEAT, (RADIUS_Y * Math.PI) / seats.length - 4));
  const places = new Map(seats.map(({ name }, index) => [name, placeOf(index, seats.length)]));
  const teams = [...new Set(seats.map(({ team }) => team))];
  const seatView = (seat) => {
    const place = places.get(seat.name);
    const isInRange = viewer.in_range.includes(seat.name);
    const classes = [
      seat.team !== null && `team-${teams.indexOf(seat.team) % TEAM_COLORS}`,
      seat === viewer && "viewer",
      isInRange ? "in-range" : "out-of-range",
      seat.left && "gone",
    ];
    return svg(
      ["g.seat", ...classes.filter(Boolean)].join("."),
      { transform: `translate(${place.x} ${place.y})`, "data-seat": seat.name, onclick: () => onPick(seat.name) },
      svg("title", playerName(seat.name)),
      svg("circle.halo", { r: size * 1.28 }),
      svg("circle.disc", { r: size }),
      size > 12 && svg("text.life", { y: 5 }, seat.left ? "✕" : String(seat.life ?? "")),
      size > 12 && badges(seat, size),
      (seats.length <= MOST_NAMED || seat === viewer) && caption(seat, place, size, seats.length),
    );
  };
  return svg(
    "svg.table-drawing",
    { viewBox: `${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("ellipse.cloth", { rx: RADIUS_X, ry: RADIUS_Y }),
    viewer.may_attack.map((name) => arrow(places.get(viewer.name), places.get(name), size * 1.3, name)),
    seats.map(seatView),
  );
}

function placeOf(index, count) {
  const angle = Math.PI / 2 + (2 * Math.PI * index) / count;
  return { x: RADIUS_X * Math.cos(angle), y: RADIUS_Y * Math.sin(angle) };
}

function badges({ role, active, turn_marker: marker }, size) {
  const badge = (kind, side, content) =>
    svg(
      `g.badge.${kind}`,
      { transform: `translate(${side * size * 0.8} ${-size * 0.8})` },
      svg("circle", { r: 8 }),
      content,
    );
  return [
    ["emperor", "archenemy"].includes(role) &&
      badge("crown", -1, svg("path", { d: "M-5 3.5V-3l2.6 2.4L0-4.5l2.4 3.9L5-3v6.5z" })),
    (active || marker) &&
      badge("turn", 1, marker ? svg("text", { y: 3.5 }, String(marker)) : svg("path", { d: "M-2.5-4l7 4-7 4z" })),
  ];
}

/** Above or below the seat; beside it where neighbours crowd it. */
function caption({ name, team }, { x, y }, size, count) {
  const isBeside = count > 8 && Math.abs(x) > RADIUS_X * 0.7;
  const letters = [...playerName(name)];
  const longest = isBeside ? 5 : count > 8 ? 8 : LONGEST_NAME;
  const short = letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join("");
  const at = isBeside
    ? { x: Math.sign(x) * (size * 1.28 + 2), y: 4, "text-anchor": x > 0 ? "start" : "end" }
    : { y: y < -1 ? -size * 1.28 - 6 : size * 1.28 + 15, "text-anchor": "middle" };
  return svg(
    "text.name",
    at,
    short,
    team !== null && !isBeside && svg("tspan.team", ` ${[...team].slice(0, 5).join("")}`),
  );
}

/** It bows towards the middle, so that it shows between close neighbours too. */
function arrow(from, to, gap, name) {
  const bend = { x: (from.x + to.x) * 0.2, y: (from.y + to.y) * 0.2 };
  const towardsBend = ({ x, y }, distance) => {
    const length = Math.hypot(bend.x - x, bend.y - y);
    return `${x + ((bend.x - x) * distance) / length} ${y + ((bend.y - y) * distance) / length}`;
  };
  const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return svg(
    "g.attack",
    { "data-target": name },
    svg("path.shaft", { d: `M${towardsBend(from, gap)}Q${bend.x} ${bend.y} ${towardsBend(to, gap + 8)}` }),
    svg("path.head", { d: "M0 0l-10-5v10z", transform: `translate(${towardsBend(to, gap + 1)}) rotate(${degrees})` }),
  );
}
