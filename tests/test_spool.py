from holdspace.files import spool
from holdspace.files.spool import Spool


def test_records_outlast_the_process_in_order_and_can_be_erased_by_subject(tmp_path):
    for subject, text in (("a", "first"), ("b", "other"), ("a", "second \ud83d")):
        Spool(tmp_path).add(subject, {"text": text})
    assert [record["text"] for _, record in Spool(tmp_path).records("a")] == ["first", "second \ud83d"]
    assert Spool(tmp_path).erase(before=1) == 0 and Spool(tmp_path).erase("a") == 2
    assert [record for _, record in Spool(tmp_path).records()] == [{"text": "other"}]


def test_what_the_disk_refuses_is_kept_in_memory_until_it_can_be_written(tmp_path):
    (blocker := tmp_path / "kept").touch()
    kept = Spool(blocker / "inside")
    assert kept.add("a", {"text": "help"}) and len(list(kept.records())) == 1
    blocker.unlink()
    kept.flush()
    assert [record for _, record in Spool(blocker / "inside").records()] == [{"text": "help"}]


def test_a_full_spool_still_takes_an_alert(tmp_path, monkeypatch):
    monkeypatch.setattr(spool, "MOST_KEPT", 1)
    assert [Spool(tmp_path).add("a", {"n": 1}, alert) for alert in (False, False, True)] == [True, False, True]
