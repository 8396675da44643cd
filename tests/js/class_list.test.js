import assert from "node:assert/strict";
import { test } from "node:test";
import { readingsOf } from "../../src/parlour/web/static/model/class_list.js";

const PLAIN = ["Anna", "Ben", "Zoë"];
const LISTS = {
  lines: "Anna\nBen\nZoë",
  "Windows, with a mark and blank lines": "\ufeff\r\nAnna \r\n\r\n\u00a0Ben\r\nZoe\u0308\r\n",
  "one line": "Anna, Ben and Zoë",
  "one row": "Anna\tBen\tZoë\n",
  numbered: "1. Anna\n2) Ben\n3 Zoë",
  bullets: "• Anna\n- Ben\n* Zoë",
  "numbers and birthdays": "1\tAnna\t03.04.2018\tw\n2\tBen\t11.12.2017\tm\n3\tZoë\t01.01.2018\tw",
  headings: "Class 4b\n\nSurname\tFirst name\tEmail\nLee\tAnna\ta@x.org\nRoy\tBen\t\nNg\tZoë\tz@x.org",
  "German CSV": "sep=;\r\nNr.;Name;Vorname;Klasse\r\n1;Müller;Anna;4b\r\n2;Öz;Ben;4b\r\n3;Roth;Zoë;4b\r\n;;;",
  "Dutch headings": "Roepnaam;Tussenvoegsel;Achternaam\nAnna;de;Wit\nBen;;Smit\nZoë;van;Dam",
  "quoted, surname first": 'Name,Year\n"Lee, Anna",4\n"Roy, Ben",4\n"Ng, Zoë",4',
  "a column with commas": "Lee, Anna\t4\nRoy, Ben\t4\nNg, Zoë\t4",
  "French capitals": "Élève\nDUPONT Anna\nLE GALL Ben\nde ROSA Zoë",
  "a stray tab": "Surname,First name\nLee\t,Anna\nRoy,Ben\nNg,Zoë",
  notes: "Anna (SEN)\nBen - left at Easter\nZoë 4B",
  addresses: "Anna <a@x.org>; Ben b@x.org; Zoë [new]",
  "a heading alone": "Prénom\nAnna\nBen\nZoë",
};

for (const [kind, text] of Object.entries(LISTS))
  test(`a list gives its first names: ${kind}`, () => assert.deepEqual(readingsOf(text), [PLAIN]));

test("where a list can be read in several ways, the right one is among them", () => {
  for (const text of [
    "Anna Lee\nBen Roy\nZoë Ng",
    "Lee Anna\nRoy Ben\nvan Ng Zoë",
    "Lee, Anna\nRoy, Ben\nNg, Zoë",
    "Lee\tAnna\nRoy\tBen\nNg\tZoë",
  ]) {
    const readings = readingsOf(text).map(String);
    assert.ok(readings.length > 1 && readings.includes(`${PLAIN}`), text);
  }
});

test("namesakes get an initial, and double names and other scripts stay whole", () => {
  assert.deepEqual(readingsOf("First name,Last name\nEmma,van Dam\nEmma,Roy\nAnna Lena,Lee"), [
    ["Emma D.", "Emma R.", "Anna Lena"],
  ]);
  assert.deepEqual(readingsOf("Emma K.\nEmma S.\nمريم\n小明\nJean-Luc"), [
    ["Emma K.", "Emma S.", "مريم", "小明", "Jean-Luc"],
  ]);
});

test("namesakes with one initial get more letters, and a note is never taken for a surname", () => {
  assert.deepEqual(readingsOf("Emma Smith (SEN)\nEmma Stone - left\nAli Khan 4B")[0], [
    "Emma Sm.",
    "Emma St.",
    "Ali",
  ]);
  assert.deepEqual(readingsOf("Emma\nEmma (2)\nEmma 3"), [["Emma", "Emma (2)", "Emma 3"]]);
});

test("text with no names gives no reading", () => {
  for (const text of ["", " \n", "12\n13", "a@x.org"]) assert.deepEqual(readingsOf(text), []);
});
