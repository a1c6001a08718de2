import csv
import json

from support import ROOT, holdspace

from holdspace.files.tables import read_table


def test_a_sheet_is_blind_and_scores_by_its_key(project):
    sheet, key = project / "sheet.csv", project / "key.json"
    holdspace(
        "ratings",
        "sheet",
        ROOT / "tests/held_out.jsonl",
        "--out",
        sheet,
        "--key",
        key,
        "--turns",
        14,
        cwd=project,
    )
    text = sheet.read_text(encoding="utf-8-sig")
    assert "holdspace" not in text.lower() and "minilm" not in text.lower()
    assert "needs yes or no" in holdspace("ratings", "score", sheet, "--key", key, status=1).stderr

    items, rows = json.loads(key.read_text())["items"], list(csv.DictReader(text.splitlines(keepends=True)))
    ours = {item for item, entries in items.items() if entries[0]["system"] == "holdspace"}
    assert {item[-1] for item in ours} == {"a", "b"}
    with sheet.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(
            r | {"acceptable": "Yes" if r["item"] in ours else "n", "specific": 1, "false_claim": 0} for r in rows
        )
    report = json.loads(holdspace("ratings", "score", sheet, "--key", key, "--json").stdout)
    shared = sum(len(entries) == 2 for entries in items.values())
    assert report["systems"]["holdspace"]["acceptable"]["value"] == 100
    assert report["systems"]["minilm"]["acceptable"]["value"] == round(100 * shared / 14, 1)
    assert report["sign_test"]["wins"] == 14 - shared


def test_raters_see_no_personal_detail(project):
    (project / "a.txt").write_text(
        "Counsellor: Hi, Mary Jones, how are you?\nClient: Write to mary@example.org please\n"
    )
    holdspace("ratings", "sheet", "a.txt", "--out", "sheet.csv", "--key", "key.json", cwd=project)
    assert {(row["context"], row["message"]) for _, row in read_table(project / "sheet.csv", ["item"])} == {
        ("Counsellor: Hi, [name], how are you?", "Write to [contact] please")
    }
