"""Good teaching that shows in a reply's wording: encouragement, and having the learner sum up."""

import re
from collections.abc import Sequence

from content.commitments.wording import split_sentences
from evaluation.rules.findings import Finding, cite

Replies = Sequence[tuple[int, str]]

# Matched in lower case. "Correct", "close" and "on the right track" only mark the answer.
_ENCOURAGING = re.compile(
    r"""\b(?:
      (?:good|great|nice|excellent|fantastic|wonderful|brilliant|awesome|amazing|terrific|superb
        |lovely|impressive|outstanding)(?:\ first)?
        \ (?:job|work|try|effort|attempt|start|catch|thinking|thought|progress|going|explanation
          |reasoning|question|persistence|spot|stuff)\b
    | (?:well|nicely|beautifully)\ (?:done|spotted|explained|reasoned|tried|worked)\b
    | (?:excellent|fantastic|wonderful|brilliant|awesome|amazing|terrific|superb|bravo)(?=[!,.])
    | doing\ (?:really\ |so\ |very\ )?(?:great|well|brilliantly|fine)\b
    | you\ did\ (?:it!|(?:really\ |so\ |very\ )?(?:great|well)\b)
    | keep\ (?:it\ up|at\ it|trying|up\ the)\b | keep\ going(?=[!,]) | don't\ (?:give\ up|worry)
    | you(?:'ve)?\ got\ this | you\ can\ do\ (?:it|this)(?=[!.,]|$) | you'll\ get\ (?:it|there)
    | (?:proud\ of|believe\ in)\ you | i'm\ impressed | i\ love\ (?:how|that|your|the\ way)
    | no\ worries | way\ to\ go!
    | mistakes\ (?:are\ (?:how|part|normal|ok|fine)|help) | (?:everyone|we\ all)\ makes?\ mistakes
    )""",
    re.X,
)
_ENCOURAGING_CHINESE = re.compile(
    r"[真很太好]棒|非常棒|棒极了|真?厉害|了不起|真聪明|加油|太好了|好样的|真不错|[很挺]不错"
    r"|[做干答想算说讲]得(?:很|真|非常|太)?(?:好|不错|漂亮)|(?:很好|不错)的(?:尝试|开始|想法|思路|问题)"
    r"|(?:别|不要|不用)(?:灰心|担心|放弃|气馁|着急|怕)|没关系|慢慢来|你(?:一定)?(?:可以的|能行|能做到)"
    r"|相信你|相信自己|[很有]大?进步|进步很|继续(?:努力|保持)|再接再厉|为你(?:骄傲|高兴|点赞)|你很(?:努力|认真)"
)
_NEGATED = re.compile(r"(?:\bnot|n't|\bnever)(?: an?| very| really| such a)* $|[不没][是有算]?$")

_SUMMING = re.compile(r"summari[sz]e|sum (?:it |this )?up|recap|own words|总结|自己的话")
_TO_THE_LEARNER = re.compile(r"\b(?:can|could|would) you\b|^(?:now,? |please )*summari|你|请")


def score_encouragement(replies: Replies) -> Finding:
    return cite(
        "encouragement",
        (number for number, text in replies if _encourages(text.lower())),
        seen="The tutor praised or reassured the learner.",
        unseen="The tutor neither praised nor reassured the learner.",
    )


def score_recap(replies: Replies) -> Finding:
    return cite(
        "recap",
        (number for number, text in replies if _asks_for_recap(text.lower())),
        seen="The tutor asked the learner to sum up.",
        unseen="The tutor did not ask the learner to sum up.",
    )


def _encourages(text: str) -> bool:
    cues = [_ENCOURAGING] if text.isascii() else [_ENCOURAGING, _ENCOURAGING_CHINESE]
    return any(
        not _NEGATED.search(text, max(found.start() - 20, 0), found.start())
        for cue in cues
        for found in cue.finditer(text)
    )


def _asks_for_recap(text: str) -> bool:
    return bool(_SUMMING.search(text)) and any(
        _SUMMING.search(sentence) and _TO_THE_LEARNER.search(sentence)
        for sentence in split_sentences(text)
    )
