"""Whoever wrote a text, it stays text, on pages that need nothing that the CSP forbids."""

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from quizapp.models import Dialogue
from quizapp.models.reservations import FollowUp
from tests.content.admin.pages import LIST
from tests.evaluation.support import run
from tests.guards.conftest import HOSTILE


def list_faults(html):
    for tag in BeautifulSoup(html, "html.parser").find_all():
        if tag.name == "style" or (tag.name == "script" and not tag.get("src", "").startswith("/")):
            yield f"inline {tag.name}"
        for name, value in tag.attrs.items():
            is_remote = name in ("src", "href", "action") and value.startswith(("//", "javascript"))
            if is_remote or name == "style" or name.startswith("on"):
                yield f"{tag.name} {name}"
        yield from list_faults(tag["srcdoc"]) if tag.has_attr("srcdoc") else ()


def test_the_search_for_faults_finds_them():
    assert set(list_faults(HOSTILE)) == {"img src", "img onerror", "inline script", "iframe src"}


def test_no_page_turns_text_into_markup(site, admin_user):
    site.owner.force_login(admin_user)
    FollowUp.objects.update(opens_at=timezone.now())
    addresses = dict(site.list_addresses())
    pages = {name: site.owner.get(address) for name, address in addresses.items()}
    pages["review"] = site.reviewer.get(addresses["evaluation_review_step"])
    imported = Dialogue.objects.get(origin="imported")
    pages["imported"] = site.owner.get(f"/admin/quizapp/dialogue/{imported.id}/change/")
    cell = HOSTILE.replace('"', '""')
    sheet = f'question,answer\n"{cell}",5\n"{cell}?",\n'.encode()
    file = SimpleUploadedFile("<img src=x onerror=evil()>.csv", sheet)
    pages["upload"] = site.owner.post(f"{LIST}upload/", {"file": file}, follow=True)

    html = {name: page.text for name, page in pages.items() if "html" in page["Content-Type"]}
    for name, page in pages.items():
        assert "default-src 'none'; script-src 'self'" in page["Content-Security-Policy"], name
    assert {(name, fault) for name in html for fault in list_faults(html[name])} == set()
    assert {name for name in html if "evil.invalid" in html[name]} >= {
        *(
            "home",
            "quiz",
            "results",
            "history",
            "join",
            "review",
            "imported",
            "upload",
            "follow_up",
        ),
        *("content_question_change", "quizapp_dialogue_change", "quizapp_flag_change"),
    }


def test_neither_does_a_preview_or_a_report(site, admin_client):
    preview = f"{LIST}{site.parts['question_id']}/preview/"
    shown = admin_client.post(preview, {"text": HOSTILE, "kind": "number", "answer": "1"}).json()
    report = run("report", "--experiment", "x", "--format", "html")

    assert "evil.invalid" in shown["html"]
    assert list(list_faults(shown["html"])) == []
    assert "evil.invalid" in report
    # A report is one file, which carries its own styles and its own policy.
    assert [fault for fault in list_faults(report) if not fault.endswith(" style")] == []


def test_a_nul_is_never_a_server_error(site, admin_user):
    """Only PostgreSQL raises on one."""
    site.owner.force_login(admin_user)
    nul = dict.fromkeys(["q", "cohort", "language", "experiment"], "a\0")
    answers = [
        site.owner.get("/fields/%00/"),
        Client().post("/start/", {"topic": "a\0"}),
        *(site.owner.get(address, nul) for address in dict(site.list_addresses()).values()),
    ]
    assert max(answer.status_code for answer in answers) < 500
