"""The site's routes, as the URLconf lists them."""

from django.urls import get_resolver

from quizapp.learners import COOKIE, sign_learner_id


def walk_routes(resolver=None, prefix=""):
    """Each route's name, and its pattern without the anchors."""
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + str(entry.pattern).removeprefix("^").removesuffix("$")
        if hasattr(entry, "url_patterns"):
            yield from walk_routes(entry, pattern)
        else:
            yield entry.name, pattern


def as_learner(client, dialogue):
    client.cookies[COOKIE] = sign_learner_id(dialogue.learner_id)
    return client
