"""Mail to the operators. A mail server's fault must not undo what it would have told them."""

import logging

from django.core.mail import mail_admins

_log = logging.getLogger(__name__)


def mail_staff(subject: str, *paragraphs: str) -> None:
    try:
        mail_admins(subject, "\n\n".join(paragraphs) + "\n")
    except OSError:
        _log.exception("Could not mail the admins")
