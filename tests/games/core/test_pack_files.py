"""Packs as people save them."""

import pytest

from games.core.pack_files import MOST_BYTES, PackError, export, read_files, read_folder
from games.core.pack_sheets import MOST_ROWS
from tests.games.core.smugglers import PACK, Boat, Port, Smugglers

GAME = Smugglers(PACK)
PORTS = "name,hex,duty,lit\nKöln,C2,5,yes\nBad Essen,A2,-2,no\n"

SAVED_AS = {
    "byte-order mark": "\N{ZERO WIDTH NO-BREAK SPACE}" + PORTS,
    "CRLF": PORTS.replace("\n", "\r\n"),
    "CR": PORTS.replace("\n", "\r"),
    "semicolons": PORTS.replace(",", ";"),
    "tabs": PORTS.replace(",", "\t"),
    "separator hint": "sep=;\n" + PORTS.replace(",", ";"),
    "upper case": PORTS.upper(),
    "lower case": PORTS.lower(),
    "no accents": PORTS.replace("ö", "oe"),
    "stray spaces": PORTS.replace(",", " , ").replace("Bad ", "Bad\N{NO-BREAK SPACE} "),
    "empty rows": PORTS.replace("\n", "\n\n,,,\n"),
    "empty columns": "".join(f",{line},,\n" for line in PORTS.splitlines()),
    "title": 'Ports; from my box,,,\n"Name, hex and duty",,,\n\n' + PORTS,
    "quoted": PORTS.replace("Köln", '"Köln"').replace("5", '"5"'),
    "spreadsheet values": PORTS.replace("5,yes", "+5.0,TRUE").replace("-2,no", "−2,"),
    "remarks": PORTS.replace("lit", "lit,Remarks").replace("yes", "yes,torn") + ",,,,checked",
    "columns moved": "lit,duty,hex,name\nyes,5,C2,Köln\nno,-2,A2,Bad Essen",
}


def read(**tables):
    return read_files(GAME, {f"{name}.csv": text.encode() for name, text in tables.items()})


def test_an_exported_pack_reads_back_the_same():
    assert read_files(GAME, export(GAME)).digest == PACK.digest
    edited = Smugglers(read(ports=PORTS))
    assert read_files(GAME, export(edited)).digest == edited.pack.digest != PACK.digest


def test_a_part_of_a_pack_leaves_the_other_tables_built_in():
    pack = read(ports=PORTS)
    assert [(port.name, port.duty, port.lit) for port in pack.rows("ports", Port)] == [
        ("Köln", 5, True),
        ("Bad Essen", -2, False),
    ]
    assert pack.tables["boats"] == PACK.tables["boats"]


@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_file_was_saved_makes_no_difference(way):
    assert read(ports=SAVED_AS[way]).digest == read(ports=PORTS).digest


@pytest.mark.parametrize("name", ["PORTS.CSV", "My box - ports.csv", "ports (2).csv"])
def test_a_file_may_be_named_as_it_was_downloaded(name):
    assert read_files(GAME, {name: PORTS.encode()}).digest == read(ports=PORTS).digest


def test_a_new_name_matches_across_tables_in_any_spelling():
    pack = read(ports=PORTS + "Lübeck,D1,1,", boats="name,home,masts\nno,LUEBECK,1")
    assert pack.rows("boats", Boat) == [Boat(name="no", home="Lübeck", masts=1)]


def test_text_is_exported_so_that_a_spreadsheet_does_not_run_it():
    edited = Smugglers(read(ports=PORTS + "=1+2,D1,-1,"))
    assert b"\n'=1+2,D1,-1," in export(edited)["ports.csv"]
    assert read_files(GAME, export(edited)).digest == edited.pack.digest


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (PORTS.replace("5", "five"), "ports.csv, row 2, column duty: “five” is not a whole"),
        (PORTS.replace("5", "1.000"), "row 2, column duty: “1.000” is not a whole"),
        ("Title\n\n" + PORTS.replace("5", "10"), "row 4, column duty: 10 is outside -9 to 9"),
        (PORTS.replace("yes", "maybe"), "row 2, column lit: “maybe” is neither yes nor no"),
        (PORTS.replace("A2", ""), "row 3, column hex: this cell may not be empty"),
        (PORTS.replace("lit", "light"), "row 1, column light: there is no such column"),
        (PORTS.replace("lit", "Hex"), "row 1, column hex: this column is here twice"),
        ("name,hex\nKöln,C2", "row 1, column duty: this column is missing"),
        (PORTS.replace("Bad ", "Bad, "), "row 3, column 5: “no” is under no heading"),
        (PORTS.replace("Bad", '"Bad'), "row 3: a quotation mark is left open"),
        (PORTS.replace("Bad", "B" * 200), "row 3, column name: a cell holds at most"),
        (PORTS.replace("Köln", "Bonn"), r"boats.csv \(built in\), row 2, column home: there is no"),
        (PORTS + "Bonn,C3,1\n" * MOST_ROWS, f"at most {MOST_ROWS} rows"),
        ("", "ports.csv: found no header"),
        (" " * (MOST_BYTES + 1), "limit is 1,000,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named_by_file_row_column_and_cause(text, problem):
    with pytest.raises(PackError, match=problem):
        read(ports=text)


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"ports.csv": PORTS.encode("cp1252")}, "ports.csv, row 2: this is not UTF-8"),
        ({"ports.xlsx": b"PK"}, "not a CSV file"),
        ({"harbours.csv": b""}, "Use ports or boats"),
        (dict.fromkeys(["ports.csv", "ports (1).csv"], PORTS.encode()), "the same table"),
        ({}, "no CSV file"),
    ],
)
def test_the_wrong_files_are_refused(files, problem):
    with pytest.raises(PackError, match=problem):
        read_files(GAME, files)


def test_every_faulty_cell_is_listed_at_once():
    with pytest.raises(PackError) as caught:
        read(ports=PORTS.replace("5", "x"), boats="name,home,masts\nGull,Köln,3")
    assert [each.split(":")[0] for each in caught.value.problems] == [
        "ports.csv, row 2, column duty",
        "boats.csv, row 2, column masts",
    ]


def test_a_folder_may_hold_notes_but_not_a_table_left_as_a_workbook(tmp_path):
    for name in ("ports.csv", "ports.xlsx", "notes.txt", "._boats.csv", ".~lock.ports.csv#"):
        (tmp_path / name).write_text(PORTS, encoding="utf-8")
    assert read_folder(GAME, tmp_path).digest == read(ports=PORTS).digest
    (tmp_path / "boats.ods").touch()
    with pytest.raises(PackError, match=r"boats\.ods: this is not a CSV"):
        read_folder(GAME, tmp_path)
