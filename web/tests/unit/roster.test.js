import { expect, test } from "vitest";
import { linesOf, readRoster, whichAreEntered } from "../../src/competitions/organiser/roster";

/** The players that are ticked, as `name/team`. */
function read(text, fillsTeams) {
  const { rows, roles } = readRoster(text);
  const players = linesOf(rows, roles, fillsTeams).filter(({ isPlayer }) => isPlayer);
  return players.map(({ entry: { name, team } }) => (team ? `${name}/${team}` : name));
}

test.each([
  ["pasted cells", "Adé Òjó\tKing's\r\nBọ́lá Eze\tQueen's\r\n"],
  ["a CSV with a mark", "\uFEFFName,School\nAdé Òjó,King's\nBọ́lá Eze,Queen's"],
  ["semicolons and quotes", 'sep=;\r"Adé Òjó";"King\'s"\r"Bọ́lá\nEze";"Queen\'s"'],
  [
    "a title, numbers and a total",
    "Players,,\n,,\nS/N,Name of school,Pupil's name\n1,King's,Adé Òjó\n\n2,Queen's,Bọ́lá Eze\nTotal,,2",
  ],
  [
    "two columns of name",
    "First name\tSurname\tSex\tClass\tSchool name\nAdé\tÒjó\tM\tJS1\tKing's\nBọ́lá\tEze\tF\tJS2\tQueen's",
  ],
  ["French headings", "N°;Nom et prénoms;Classe;Établissement\n1;Adé Òjó;6e;King's\n2;Bọ́lá Eze;5e;Queen's"],
  ["a French class list", "Élèves,Classe\nAdé Òjó,King's\nBọ́lá Eze,Queen's"],
  ["Yoruba headings", "Ilé-ìwé,Orúkọ\nKing's,Adé Òjó\nQueen's,Bọ́lá Eze"],
  ["numbers and no headings", "1\tAdé Òjó\tKing's\n2\tBọ́lá Eze\tQueen's"],
  ["a heading on each page", "Name;Team\nAdé Òjó;King's\nName;Team\nBọ́lá Eze;Queen's"],
  ["odd spaces", " Adé\u00A0 Òjó\u200E , King's \nBọ́lá\u200B Eze, \"Queen's\""],
  ["a stray tab", "Name,School\nAdé\tÒjó,King's\nBọ́lá Eze,Queen's"],
  ["this app's export", "place,name,team,points,player\n1,Adé Òjó,King's,2,7\n2,Bọ́lá Eze,Queen's,1,3"],
])("%s", (_, text) => {
  expect(read(text)).toEqual(["Adé Òjó/King's", "Bọ́lá Eze/Queen's"]);
});

test("a typed list loses its title and its numbers, and keeps a comma that only one name has", () => {
  expect(read("JSS 2 Ayo club\n\n1. Adé\n2) Eze, Bọ́lá\n- Chidi\n4 Dayo")).toEqual([
    "Adé",
    "Eze, Bọ́lá",
    "Chidi",
    "Dayo",
  ]);
});

test("groups that are set apart are not taken for titles, nor a first player with no team", () => {
  expect(read("Adé\nBọ́lá\n\nChidi\nDayo")).toHaveLength(4);
  expect(read("Adé\nBọ́lá\tKing's\nChidi\tKing's")).toEqual(["Adé", "Bọ́lá/King's", "Chidi/King's"]);
});

test("a word that headings have too is no heading by itself, and no line is ever hidden", () => {
  expect(read("Adé\nBọ́lá\nGiven\nDayo")).toHaveLength(4);
  expect(read("Adé,King's\nBọ́lá,Other")).toEqual(["Adé/King's", "Bọ́lá/Other"]);
  expect(read("Surname,First,School\nÒjó,Adé,King's")).toEqual(["Òjó Adé/King's"]);
  expect(read("Name of Candidate\nAdé")).toEqual(["Adé"]);
  expect(readRoster("Adé\nName\nBọ́lá").rows.map(({ isPlayer }) => isPlayer)).toEqual([false, false, true]);
});

test("surnames before commas, several players to a row, and merged cells", () => {
  expect(read("Bello, Adé\nEze, Bọ́lá\nOkafor, Chidi")).toEqual(["Bello Adé", "Eze Bọ́lá", "Okafor Chidi"]);
  expect(read("Adé, King's\nBọ́lá, King's\nChidi, Queen's")[0]).toBe("Adé/King's");
  expect(read("School\tPlayer 1\tPlayer 2\nKing's\tAdé\tBọ́lá")).toEqual(["Adé/King's", "Bọ́lá/King's"]);
  const merged = "Name\tSchool\nAdé\t\nBọ́lá\tKing's\nChidi\t";
  expect(read(merged)).toEqual(["Adé", "Bọ́lá/King's", "Chidi"]);
  expect(read(merged, true)).toEqual(["Adé", "Bọ́lá/King's", "Chidi/King's"]);
});

test("a nickname's quotation marks swallow no later line", () => {
  expect(read("\"Big\" Adé\tKing's\nBọ́lá\tQueen's")).toEqual(['"Big" Adé/King\'s', "Bọ́lá/Queen's"]);
});

test("nothing at all is nobody", () => {
  expect([read(""), read("\n,\n"), read("Name")]).toEqual([[], [], []]);
});

test("pasting a list again adds only those who are new, namesakes included", () => {
  const pasted = ["adé", "Ade\u0301", "Bọ́lá"].map((name) => ({ name, team: null }));
  const roster = [
    { name: "Adé", team: null },
    { name: "Bọ́lá", team: "King's" },
  ];
  expect(whichAreEntered(pasted, roster)).toEqual([true, false, false]);
});
