// First names from a list as teachers have it. It is read here, so that no surname or birthday leaves the browser.
import { cleanName } from "./name.js";

const FIRST =
  /^((first|given|preferred|chosen) ?names?|forenames?|first|(vor|ruf)namen?|pr[ée]noms?|(voor|roep)na(am|men))\b/i;
const LAST =
  /^((last|family) ?names?|surnames?|last|(nach|familien|zu)namen?|nom de famille|achterna(am|men))$/i;
const EITHER =
  /^((full|pupil|student|child)('s|’s)? ?names?|names?|namen|noms?|naam|pupils?|students?|child(ren)?|schüler(in|innen|\W+in(nen)?)?|kind(er)?|[ée]l[èe]ves?|leerling(en)?|nom,? (et )?pr[ée]nom|name, vorname)$/i;
const BULLET = /^(\d+\s*[.):-]?\s+|\d+[.)]|[-–•*·]\s*)/;
const PARTICLE = /^(de|den|der|van|von|ten|ter|te|du|la|le|el|al|da|di|zu|het|'t)$/i;
/** What teachers write after a name: a remark in brackets or after a dash, an address, a class, a date. */
const NOTES = / [-–—] .*|(?<=.) ?[(<[](?!\d\)).*?[)>\]]| \S*(@|\d\S|[^\s(]\d)\S*/g;
const MAX_HEADING_ROWS = 6;
const SURNAME_LETTERS = [1, 2, 3, 4];

/** @typedef {{first: string, last?: string}} Person */

/** @param {string} cell */
const withoutNotes = (cell) => cell.replace(NOTES, (note) => (/^ \(\d\)$/.test(note) ? note : ""));

/** A spreadsheet quotes a cell that holds the separator or a line break. @param {string} text @param {string} separator */
function rowsOf(text, separator) {
  const cell = new RegExp(` *(?:"((?:[^"]|"")*)" *|([^${separator}\\n]*))([${separator}\\n]|$)`, "gy");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).replace(/\s+/g, " ").trim());
    if (end === "\n") rows.push([]);
  }
  return rows
    .filter((row) => row.some(Boolean))
    .map(([first, ...rest]) => [first.replace(BULLET, ""), ...rest].map(withoutNotes));
}

/** @param {string} cell */
const mayBeName = (cell) => /\p{L}/u.test(cell) && !/[\d@]/.test(cell.replace(/ \(?\d\)?$/, ""));

/** @param {string} word */
const isCapitals = (word) => word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase();

/** @template T @param {T[]} items @param {(item: T) => unknown} test */
const most = (items, test) => 2 * items.filter(test).length > items.length;

/** The ways to read cells that each hold one person. @param {string[]} cells @returns {Person[][]} */
function readingsOfCells(cells) {
  if (most(cells, (cell) => cell.includes(",")))
    return [cells.map((cell) => cell.split(/ ?, ?/)).map(([last, first = last]) => ({ first, last }))];
  const names = cells.map((cell) => cell.split(" "));
  // As French lists have it: DUPONT Marie.
  if (most(names, (words) => words.some(isCapitals) && !words.every(isCapitals))) {
    const part = (/** @type {string[]} */ words) =>
      words.filter((word) => word !== word.toUpperCase() && !PARTICLE.test(word));
    return [
      names.map((words) => ({ first: part(words).join(" ") || words[0], last: words.find(isCapitals) })),
    ];
  }
  const whole = cells.map((first) => ({ first }));
  if (!most(names, (words) => words.length > 1 && !/^\p{L}{1,4}\.$|^\p{L}$|\d/u.test(words[1])))
    return [whole];
  return [
    names.map((words) => ({ first: words[0], last: words.slice(1).at(-1) })),
    names.map((words) => ({
      first: `${words.at(-1)}`,
      last: words.slice(0, -1).find((word) => !PARTICLE.test(word)),
    })),
    whole,
  ];
}

/** @param {string[][]} rows @param {number} column @param {number} surnames @returns {Person[]} */
const peopleIn = (rows, column, surnames) =>
  rows
    .filter((row) => mayBeName(row[column] ?? ""))
    .map((row) => ({ first: row[column], last: row[surnames] }));

/** @param {string[][]} rows @param {number} column */
const cellsIn = (rows, column) => peopleIn(rows, column, -1).map(({ first }) => first);

/** Null if there is no heading. @param {string[][]} rows @returns {Person[][] | null} */
function byHeading(rows) {
  const isHeading = (/** @type {string} */ cell) => FIRST.test(cell) || EITHER.test(cell);
  const at = rows.slice(0, MAX_HEADING_ROWS).findIndex((row) => row.some(isHeading));
  if (at < 0) return null;
  const [heading, body] = [rows[at], rows.slice(at + 1)];
  const [first, either] = [FIRST, EITHER].map((kind) => heading.findIndex((cell) => kind.test(cell)));
  const last = heading.findIndex((cell) => LAST.test(cell));
  if (first >= 0) return [peopleIn(body, first, last < 0 ? either : last)];
  return last < 0 ? readingsOfCells(cellsIn(body, either)) : [peopleIn(body, either, last)];
}

/** @param {string[][]} rows @returns {Person[][]} */
function byColumn(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const columns = [...Array(width).keys()].filter((column) => {
    const cells = cellsIn(rows, column);
    // Not a class, a group or a sex, which most rows share with others.
    return 2 * cells.length > rows.length && (rows.length < 5 || 2 * new Set(cells).size > cells.length);
  });
  const named = columns.filter((column) => most(cellsIn(rows, column), (cell) => cell.length > 1));
  if (named.length < 2) return readingsOfCells(cellsIn(rows, named[0] ?? columns[0] ?? 0));
  return [
    ...named.map((column) => peopleIn(rows, column, named[Number(column === named[0])])),
    rows
      .flat()
      .filter(mayBeName)
      .map((first) => ({ first })),
  ];
}

/** @param {Person} person */
const surnameOf = ({ last = "" }) => [...(last.split(" ").find((word) => !PARTICLE.test(word)) ?? "")];

/** Namesakes get as little of their surnames as lets each tell which name to tap. @param {Person[]} people */
const firstNames = (people) =>
  people.map((person) => {
    const { first } = person;
    const others = people.filter(
      (each) => each !== person && each.first.toLowerCase() === first.toLowerCase(),
    );
    /** @param {Person} whose @param {number} length */
    const start = (whose, length) => surnameOf(whose).slice(0, length).join("").toLowerCase();
    const length = SURNAME_LETTERS.find((each) =>
      others.every((other) => start(other, each) !== start(person, each)),
    );
    const [initial, ...rest] = start(person, length ?? 1);
    return cleanName(others.length && initial ? `${first} ${initial.toUpperCase()}${rest.join("")}.` : first);
  });

/** Each way to read a list. With more than one, only the teacher can tell. @param {string} pasted @returns {string[][]} */
export function readingsOf(pasted) {
  const text = pasted
    .normalize()
    .replace(/^\ufeff?(sep=.\r?\n)?/, "")
    .replace(/\r\n?|[\u2028\v]/g, "\n")
    .replace(/^\s*\n|\n\s*$/g, "");
  const linesWith = (/** @type {string} */ mark) =>
    text.split("\n").filter((line) => line.includes(mark)).length;
  const separator = ["\t", ";"].find((each) => 2 * linesWith(each) > linesWith(",")) ?? ",";
  const rows = rowsOf(text, separator);
  if (!rows.length) return [];
  const isRunOn =
    rows.length === 1 ||
    (separator !== "\t" &&
      new Set(rows.map((row) => row.filter(Boolean).length)).size > 1 &&
      rows.flat().filter(Boolean).every(mayBeName));
  const inLine = rows.flat().flatMap((cell) => cell.split(/ (?:and|und|et|en|&) /));
  const readings = byHeading(rows) ?? [
    ...(isRunOn ? readingsOfCells(inLine.filter(mayBeName)) : []),
    ...(rows.length > 1 ? byColumn(rows) : []),
  ];
  const lists = readings.map((people) => firstNames(people).filter(Boolean)).filter((names) => names.length);
  return [...new Map(lists.map((names) => [names.join("\n"), names])).values()];
}
