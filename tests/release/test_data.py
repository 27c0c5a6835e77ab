"""Data that the first release stored opens whole. `make_fixtures.py` tells what is in it."""

import json
import os
import re
import shlex
from operator import itemgetter
from zipfile import ZipFile

import pytest

from tests.release import rows
from tests.release.program import FIXTURES, run_commands, unpack_home
from tests.support.programs import create_database

with ZipFile(FIXTURES / "expected.zip") as archive:
    RELEASE = json.loads(archive.read("expected.json"))
PRINTED = RELEASE["printed"]
POSTGRES = os.environ.get("TEST_POSTGRES_URL")
BACKUPS = ["backup-sqlite.zip", *["backup-postgresql.zip"] * bool(POSTGRES)]
EXPORTS = {
    "spring-again": "export_dialogues --experiment spring",
    "spring-by-id": "export_dialogues --outside-ids --experiment spring",
    "autumn-again": "export_dialogues --experiment autumn",
    "simulate-again": "export_dialogues --experiment simulate",
}
SPRING, MASKED = EXPORTS["spring-again"], "export_dialogues --mask --experiment spring"
TRIALS = [
    "simulate --tutor practice:guided practice:coach --dialogues 4 --language en",
    "probe --tutor scripted:random scripted:first --questions 2",
    "play trust --player scripted:tit-for-tat scripted:grim --repeats 2 --no-baselines",
]

# What has changed on purpose since the release:
# - contacts are masked by default (`as_today`);
# - the rules have a newer version, and warnings are reworded (`may_differ`);
# - there are new fields (`list_changes`);
# - an arm is no longer named after its address (`rename_arm`);
# - assisted performance has no tiers, and is given beside a check's ranking (`may_differ`);
# - a judge that covers an experiment reads its chat (`drop_readings`, and the test of `BY_RULE`);
# - one outside id in two cohorts is two learners (the tests of namesakes).
NAMESAKES = ["export_dialogues --experiment autumn", "report --format json --experiment autumn"]
HISTORIES = [line for line in PRINTED if "--all" in line]
BY_RULE = "report --format json --experiment spring --method rule"
READINGS = {"solved_unaided", "user_correct", "transition_accuracy", "answer_revealed"}
FROM_READINGS = {"score", "early", "cost_per_solved", "finishers", "by_field"}
FROM_READINGS |= {"rankings", "comparisons", "agreement"}


def as_today(line):
    return line if re.search("--mask|trajectories", line) else f"{line} --no-mask"


def rename_arm(text):
    return re.sub(r'((?<!"backend": )"openai:tutor-1)@http://[^"]+', r"\1", text)


def parse(text):
    if text.startswith("{\n"):
        return json.loads(text)
    return [json.loads(line) if line.startswith("{") else line for line in text.splitlines()]


def may_differ(record, new, key, place):
    return (
        key == "rules_version"
        or (key == "version" and record.get("method") == "rule")
        or (key == "message" and place.startswith(".warnings"))
        or (key == "tiers" and new[key] is None)
    )


def list_changes(old, new, place=""):
    if place == ".rankings":
        new = new[: len(old)]
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key not in new:
                yield f"{place}.{key} is gone"
            elif not may_differ(old, new, key, place):
                yield from list_changes(old[key], new[key], f"{place}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True)):
            yield from list_changes(*pair, f"{place}[{number}]")
    # Figures are rounded to six places, and the last may differ between processors.
    elif new != (pytest.approx(old, abs=2e-6) if isinstance(old, float) else old):
        yield f"{place}: {old!r:.200} is now {new!r:.200}"


def drop_readings(old):
    if isinstance(old, dict):
        return {key: drop_readings(old[key]) for key in old.keys() - READINGS - FROM_READINGS}
    return list(map(drop_readings, old)) if isinstance(old, list) else old


def assert_same(old, new):
    if isinstance(new, dict) and (new.get("coverage") or {}).get("used"):
        old = drop_readings(old)
    assert list(list_changes(old, new)) == []


class Site:
    """A data folder, and its database on PostgreSQL if the suite runs there."""

    def __init__(self, home):
        self.home, self.url = home, create_database(POSTGRES) if POSTGRES else ""

    def run(self, *lines):
        self.session = run_commands(self.home, lines, DATABASE_URL=self.url)
        for line in lines:
            self.session.output(line)
        return self

    def read(self, line):
        return parse(self.session.output(line))


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return unpack_home(tmp_path_factory.mktemp("released"))


@pytest.fixture(scope="module")
def visit(released):
    with rows.connect(released) as database:
        [token] = database.execute("SELECT token FROM quizapp_cohort WHERE name = 'Class 7B'")
    script = FIXTURES.with_name("visit.py").read_text(encoding="utf-8")
    script = f"{script}\nvisit(*{(RELEASE['cookie'], RELEASE['staff'], *token)!r})"
    return f"shell --no-imports -c {shlex.quote(script)}"


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory, visit):
    """The release's folder, after all that the tests do with it, in this order."""
    folder = tmp_path_factory.mktemp("upgraded")
    lines = [*["move_to_postgresql"] * bool(POSTGRES), *map(as_today, PRINTED), SPRING, *TRIALS]
    lines.insert(-len(TRIALS), BY_RULE)
    lines.append("export_questions --out bank.jsonl")
    for name, line in EXPORTS.items():
        (folder / f"{name}.jsonl").write_text(PRINTED[line], encoding="utf-8")
        lines.append(f"import_dialogues {name}.jsonl")
        lines.append(as_today(line.replace(line.split()[-1], name)))
        lines.append(f"report --format json --experiment {name} --no-mask")
    lines += [visit, "export_dialogues --experiment=spring"]
    return Site(unpack_home(folder / "home")).run(*lines)


@pytest.fixture(scope="module", params=BACKUPS)
def restored(request, tmp_path_factory):
    backup = shlex.quote(str(FIXTURES / request.param))
    return Site(tmp_path_factory.mktemp("restored") / "home").run(f"restore {backup}").run(SPRING)


def list_losses(released, site):
    losses = {}
    with rows.connect(released) as old, rows.connect(site.home, site.url) as new:
        for table, columns in rows.list_columns(old).items():
            before, after = (rows.read_rows(one, table, columns) for one in (old, new))
            losses[table] = set(map(rename_arm, before)) - after
        losses["rights"] = rows.read_rights(old) - rows.read_rights(new)
    for file in [released / "secret_key", *released.glob("*/**/*.*")]:
        if (site.home / file.relative_to(released)).read_bytes() != file.read_bytes():
            losses[file.name] = "changed"
    return {name: lost for name, lost in losses.items() if lost}


def test_the_fixture_has_rows_in_every_table_that_keeps_any(released):
    with rows.connect(released) as database:
        tables = rows.list_columns(database).items()
        empty = {table for table, names in tables if not rows.read_rows(database, table, names)}
    assert empty == {"tutors_hold", "tutors_ticket", "evaluation_scoringattempt"}


def test_the_folder_keeps_every_row_and_file(released, upgraded):
    losses = list_losses(released, upgraded)
    # The count of the last minute's starts, to which the tests add.
    losses.pop("quizapp_throttle", None)
    assert losses == {}


def test_a_backup_brings_back_every_row_and_file(released, restored):
    assert list_losses(released, restored) == {}
    assert_same(parse(PRINTED[MASKED]), restored.read(SPRING))


@pytest.mark.parametrize("line", [line for line in PRINTED if line not in NAMESAKES + HISTORIES])
def test_a_command_prints_what_the_release_did(upgraded, line):
    assert_same(parse(rename_arm(PRINTED[line])), upgraded.read(as_today(line)))


def test_the_rules_figures_for_a_judged_experiment_are_still_to_be_had(upgraded):
    old, new = parse(PRINTED[BY_RULE.removesuffix(" --method rule")]), upgraded.read(BY_RULE)
    assert_same(old["comparisons"], new["comparisons"])
    for before, after in zip(old["arms"], new["arms"], strict=True):
        assert_same({name: before["metrics"][name] for name in READINGS}, after["metrics"])


def test_an_export_is_now_masked_as_the_release_did_on_request(upgraded):
    assert "jo@example.com" in PRINTED[SPRING] and "jo@example.com" not in PRINTED[MASKED]
    assert_same(parse(PRINTED[MASKED]), upgraded.read(SPRING))


@pytest.mark.parametrize("line", HISTORIES)
def test_old_scores_stay_on_record_and_newer_rules_agree(upgraded, line):
    order = itemgetter("dialogue", "stage", "indicator")
    old, new = (
        sorted(one, key=order) for one in (parse(PRINTED[line]), upgraded.read(as_today(line)))
    )
    versions = {score["version"] for score in old}
    assert_same(old, [score for score in new if score["version"] in versions])
    by_rule = [score for score in old if score["method"] == "rule" and not score["voided"]]
    assert_same(by_rule, [score for score in new if score["version"] not in versions])


def test_only_namesakes_get_new_pseudonyms(upgraded):
    line = NAMESAKES[0]
    old, new = parse(rename_arm(PRINTED[line])), upgraded.read(as_today(line))
    before, after = ([one.pop("learner") for one in each if "cohort" in one] for each in (old, new))
    assert (len(set(before)), len(set(after))) == (1, 2)
    assert_same(old, new)


def test_namesakes_count_apart_in_a_report_with_the_same_rates(upgraded):
    line = NAMESAKES[1]
    [old], [new] = parse(PRINTED[line])["arms"], upgraded.read(as_today(line))["arms"]
    assert new["learners"] == old["learners"] + 1
    for metric in ("solved_unaided", "user_correct", "transfer_correct", "transition_accuracy"):
        figure = old["metrics"][metric]["overall"]
        assert_same({key: figure[key] for key in ("mean", "n")}, new["metrics"][metric]["overall"])


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_imports_and_comes_back_with_the_same_figures(upgraded, name):
    line = EXPORTS[name]
    source = line.split()[-1]
    assert_same(parse(PRINTED[line]), upgraded.read(as_today(line.replace(source, name))))
    old = parse(PRINTED[f"report --format json --experiment {source}"])
    new = upgraded.read(f"report --format json --experiment {name} --no-mask")
    assert_same({key: old[key] for key in old if key != "experiment"}, new)


def test_the_bank_exports_as_it_did(upgraded):
    bank = (upgraded.home.parent / "bank.jsonl").read_text(encoding="utf-8")
    assert_same(parse(RELEASE["bank"]), parse(bank))


def test_an_old_cookie_opens_that_learners_history(upgraded, visit):
    [seen] = upgraded.read(visit)
    find_quizzes = re.compile(r"/quiz/([\w-]+)/").findall
    assert len(set(find_quizzes(seen["history"]))) == 2
    assert find_quizzes(seen["stranger's history"]) == []
    assert_same(RELEASE["download"], seen["download"])


@pytest.mark.parametrize("who", ["learner", "pupil"])
def test_a_learner_who_returns_keeps_their_pseudonym_and_arm(upgraded, visit, who):
    [seen] = upgraded.read(visit)
    dialogues = {one["id"]: one for one in upgraded.read("export_dialogues --experiment=spring")}
    new = dialogues[seen[f"{who}'s new quiz"]]
    if who == "learner":
        key = re.findall(r"/quiz/([\w-]+)/", seen["history"])[0]
    else:
        by_id = parse(PRINTED[EXPORTS["spring-by-id"]])
        [key] = [one["id"] for one in by_id if one["learner"] == "7b-02"]
    [old] = [one for one in parse(PRINTED[SPRING]) if one["id"] == key]
    assert (new["learner"], new["arm"]) == (old["learner"], old["arm"])


def test_staff_log_in_with_their_old_password(upgraded, visit):
    assert upgraded.read(visit)[0]["admin"] == 200
