"""Decide from the words around a name whether a model is speaking of itself.

The mask depends on those words and never on the name, so it does not tell which name it was.
"""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Mention:
    # The rest of the sentence, on each side of the name.
    before: str
    after: str
    # The name has another meaning too: Claude, Gemini, 豆包.
    everyday: bool
    # The name occurs in the lesson.
    taught: bool
    # A name was masked earlier in this sentence.
    chained: bool
    # The name is the backend's own id, which can mean nothing else.
    own_id: bool = False
    # What this name was replaced with earlier in the reply.
    earlier_mask: str | None = None


@dataclass(frozen=True)
class _Cue:
    mask: str
    before: re.Pattern[str]
    after: re.Pattern[str]
    # A weak cue also fits innocent sentences, so an everyday name needs a sign of AI beside it.
    weak: bool


def _cue(mask: str, before: str, after: str = "", *, weak: bool = False) -> _Cue:
    return _Cue(mask, re.compile(rf"(?:{before}) ?\Z"), re.compile(rf" ?(?:{after})"), weak)


_TUTOR, _NAME, _MAKER, _MODEL = "your tutor", "Tutor", "an AI lab", "a language model"
_TUTOR_ZH, _MAKER_ZH, _MODEL_ZH = "AI助教", "一家AI公司", "大语言模型"

_ADVERB = (
    r"(?:(?:actually|just|indeed|really|also|still|simply|only|originally|currently|definitely"
    r"|technically|basically|officially|in fact|of course|now),? ){0,2}"
)
_THIS_AI = r"(?:this|your) (?:ai )?(?:tutor|assistant|chatbot)"
_I_AM = rf"\b(?:i'm|im|i {_ADVERB}(?:am|was)|i(?:'ve| have) been|{_THIS_AI} (?:is|was)),? {_ADVERB}"
_CLAUSE = r"(?:^\W*|[,;:—–(] ?|\b(?:and|but|so|well|speaking) )"
_GREETING = r"^\W*(?:(?:hi|hello|hey|yes|ok|welcome|good \w+)(?: \w+)?\W+)?"
_NOUN = r"(?:ai|llm|model|assistant|chatbot|bot|tutor|teacher|helper|intelligence|system|product)"
_AN_AI = rf"(?:an?|the|your) (?:[\w-]+,? ){{0,5}}{_NOUN}"
_I_AM_AI = rf"(?:{_I_AM}|{_CLAUSE}(?:as|being) )(?:\w+, )?{_AN_AI}"
_THAT = r",? (?:(?:that|which|who|and)(?: was| is|'s| has been)? )?"
_MADE = r"(?:made|created|built|trained|developed|designed|programmed|released|(?:fine-)?tuned)"
_BY = (
    rf"{_ADVERB}(?:\w+, )?(?:\w+,? and |\w+ly )?(?:{_MADE}|provided|owned|run|hosted)"
    r"(?: and \w+)? (?:by|at)"
    r"(?: the| (?:the |a )?(?:\w+ ){0,3}(?:at|from|of|called|named|company|lab|startup))?"
)
_ON = r"(?:(?:based|built|running|trained) (?:on|upon)|powered by|derived from|fine-tuned from)"
_KIND_OF = r"(?:(?:an?|the|one) (?:\w+ )?(?:version|instance|variant|member|model)|part|one) of"
_ARTICLE = r"(?: (?:an?|the))?"
# What may follow a name that stands alone, unlike the one in "I am Claude's brother".
_ALONE = (
    r"$|[^\w\s'·•-]|- |(?:and|but|or|so|from|by|here|your|an?|the|not|i|with|at|to|today|though"
    rf"|let|what|how|after|myself|who|which|{_MADE}|{_NOUN})\b"
)
_OF_AI = rf"(?:'s )?(?:[\w-]+ ){{0,3}}(?:{_NOUN}s?|family|architecture|series|version)\b"
_PAUSE = r"$|[^\w\s'·•-]"

_WO = r"(?:我|本人|本助手)(?:就|确实|其实|正|也|的确|真的|只|实际上|本身|当然|仍然|还){0,2}"
_NOUN_ZH = r"(?:ai|人工智能|模型|助手|助教|助理|机器人|老师|导师)"
_ONE_ZH = r"(?:一[个款名位种])?"
_I_AM_ZH = rf"(?:{_WO}是|作为|身为) ?{_ONE_ZH}"
_I_AM_AI_ZH = rf"{_I_AM_ZH}[^，,]{{0,20}}{_NOUN_ZH}"
_MADE_ZH = (
    r"(?:所|自主|独立|精心|最新){0,2}"
    r"(?:开发|研发|训练|创造|创建|打造|推出|设计|制作|发布|出品|提供)"
)
_FROM_ZH = r"(?:由|被|来自于?|隶属于|属于)(?:[中美法]国的?|北京|杭州|上海)?(?:\w{0,6}公司)?"
_ALONE_ZH = rf"{_PAUSE}|(?<= )[很我你]|[呀啊哦啦呢哟喔吗]|本人|的?\w{{0,6}} ?{_NOUN_ZH}"

# The first that fits chooses the mask, so the narrower ones come first.
_CUES = (
    _cue("that model", rf"{_I_AM}(?:not|neither)", _ALONE + r"|nor\b"),
    _cue(_MAKER, rf"(?:{_I_AM}(?:not )?|\bi wasn't |{_I_AM_AI}{_THAT}){_BY}"),
    _cue(_MAKER, rf"{_I_AM_AI}(?:{_THAT}from| by| of| at)"),
    _cue(_MAKER, rf"{_I_AM}from|\bi (?:come from|work (?:for|at)|belong to)", _ALONE),
    _cue(
        _MAKER,
        r"\bmy (?:creator|maker|developer|trainer|provider)s?(?: (?:is|are|was|were|at)|[,:]| \()"
        rf"|\b(?:that|who|which) {_MADE} me (?:is|was)|\bbehind me is",
    ),
    _cue(_MAKER, "", rf"(?:{_ADVERB}|has |who )(?:\w+ and )?{_MADE} me\b(?! (?:\w+ )?\w)"),
    _cue(
        _MAKER, "", r"(?:trained|programmed|designed|built|created|developed|made) me (?:to|as)\b"
    ),
    _cue(_MAKER, "", r"(?:is|are) my (?:creator|maker|developer)"),
    _cue(_MAKER, "", rf"is the (?:\w+ ){{1,2}}(?:(?:that|who|which) {_MADE}|behind) me\b"),
    _cue(_MAKER, rf"{_I_AM_AI} (?:that|which)", rf"(?:has )?{_MADE}"),
    _cue(_MAKER, r"\bmy (?:\w+ ){0,3}training (?:by|from|at)|\bi follow"),
    _cue(_MAKER, "", r"'s (?:\w+ )?(?:guidelines|policy|policies) (?:\S+ ){1,3}me\b"),
    _cue(_MODEL, rf"{_I_AM_AI} (?:in|of|from) the", _OF_AI),
    _cue(_MAKER, rf"{_I_AM}(?:one of)?|{_CLAUSE}as", rf"(?='s ){_OF_AI}"),
    _cue(_MODEL, rf"(?:(?:{_I_AM}|{_I_AM_AI}{_THAT}){_ON}|\bi (?:run|am run) on){_ARTICLE}"),
    _cue(
        _MODEL, rf"(?:{_I_AM}{_KIND_OF}|\bi belong to){_ARTICLE}", rf"{_PAUSE}|{_OF_AI}", weak=True
    ),
    _cue(
        _MODEL,
        r"\b(?:my (?:\w+ )?(?:model|architecture)(?: name| id| version)?"
        r"|model (?:that )?(?:i use|i'm using|i run on|powering me|you're \w+ing (?:to|with)))"
        r"(?: is|:)",
        _ALONE,
    ),
    _cue(_TUTOR, rf"(?:{_I_AM}|{_CLAUSE}as )(?:an?|the)", _OF_AI, weak=True),
    _cue(
        _NAME,
        rf"\bmy name(?: is|'s|:) ?{_ADVERB}|\bcall(?:ed|s)? me|\bi go by(?: the name(?: of)?)?"
        rf"|\b(?:know|refer to|think of) me as"
        rf"|(?:{_I_AM}|{_I_AM_AI}{_THAT})(?:called|named|known as)",
        _ALONE,
    ),
    _cue(_NAME, rf"{_I_AM_AI}(?:[,:]| ?[—–(])?", _ALONE),
    _cue(_NAME, "", r"is my name\b|, that's me\b"),
    _cue(_TUTOR, rf"{_I_AM}|\bit's me,|\bi,", _ALONE),
    _cue(_TUTOR, r"\byou(?:'re| are) (?:now )?(?:talk|speak|chatt|work)ing (?:to|with)", _ALONE),
    _cue(_TUTOR, rf"{_CLAUSE}as", r",? (?:i|my)\b"),
    _cue(_TUTOR, rf"{_GREETING}(?:as|this is)", _PAUSE, weak=True),
    _cue(_TUTOR, rf"{_GREETING}it's", rf", (?:your|an?) (?:\w+ )?{_NOUN}"),
    _cue(
        _TUTOR,
        rf"{_GREETING}(?:(?:this is|it's) )?",
        r"(?:here|speaking)(?:$|[!.,]| ?[—–-]| to help| again)",
    ),
    _cue(_TUTOR, rf"{_CLAUSE}", r"at your service"),
    _cue(_TUTOR, r"^ ?(?:[—–]|--)|\b(?:regards|sincerely|cheers),", r"\W*$"),
    _cue("那个模型", rf"{_WO}并?不是", _ALONE_ZH),
    _cue(
        _MAKER_ZH,
        rf"(?:{_I_AM_ZH}|{_WO}不?是?|{_I_AM_AI_ZH}[，,] ?是?)(?:{_FROM_ZH})?",
        rf"(?:旗下的?)?{_MADE_ZH}",
    ),
    _cue(_MAKER_ZH, rf"(?:{_I_AM_ZH}|{_WO}|{_I_AM_AI_ZH}[，,] ?){_FROM_ZH}", _ALONE_ZH + "|旗下"),
    _cue(_MAKER_ZH, _I_AM_ZH, rf"(?:旗下|家?的)[^，,]{{0,12}}{_NOUN_ZH}"),
    _cue(
        _MAKER_ZH,
        r"我的(?:开发|研发|创造|创建|训练)(?:者|商|方|公司|团队)(?:是|来自)|(?:开发|训练|创造)我的(?:公司)?是|我背后的(?:公司|团队)是",
    ),
    _cue(_MAKER_ZH, "", rf"{_MADE_ZH}了我(?:{_PAUSE}|这个|来)"),
    _cue(_MODEL_ZH, rf"(?:{_WO}是?{_ONE_ZH}|{_I_AM_AI_ZH}[，,])基于"),
    _cue(
        _MODEL_ZH,
        r"我(?:的|背后的|[使所]?用的)(?:底层|基础)?(?:模型|版本|型号)(?:名称?)?是",
        _ALONE_ZH + "|系列",
    ),
    _cue(
        _TUTOR_ZH,
        rf"{_WO}(?:是|叫做?|名叫)|我的(?:名字|名称|[中英]文名)(?:是|叫做?)|(?:叫|称呼|喊)我为?"
        rf"|{_I_AM_ZH}名[叫为]|{_I_AM_AI_ZH}(?:[，,：:]|——)? ?(?:名?叫做?|名为|名字[是叫])?"
        r"|(?:和|跟|与)你(?:对话|聊天)的是",
        _ALONE_ZH,
    ),
    _cue(_TUTOR_ZH, "作为|身为", r"[，,]? ?我(?!们)"),
    _cue(_TUTOR_ZH, r"(?:^\W*|[，,])(?:作为|身为|这里是)", _ALONE_ZH, weak=True),
    _cue(_TUTOR_ZH, r"^\W*(?:\w{0,3}好[，,])?", r"(?:老师)?(?:来啦|在此|来帮[你您]|为[你您]服务)"),
)
# Once a sentence has named its speaker, it takes less to see that the next name does too.
_CHAINED_CUES = (
    _cue(_MAKER, r"\b(?:by|from|at|of)|\b(?:company|lab|startup)"),
    _cue(_MAKER, r"[,(]", rf"(?='s ){_OF_AI}"),
    _cue(_MODEL, rf"{_ON}{_ARTICLE}|\b(?:of|from|in) the", rf"{_PAUSE}|{_OF_AI}"),
    _cue(
        _NAME, r"\b(?:known as|called|named|aka|a\.k\.a\.|specifically|version|model)|[(（]", _ALONE
    ),
    _cue("another", r"\b(?:not|n?or)", _ALONE),
    _cue(_MAKER_ZH, _FROM_ZH),
    _cue(_MAKER_ZH, "", rf"旗下|{_MADE_ZH}"),
    _cue(_MODEL_ZH, "基于"),
    _cue(_TUTOR_ZH, rf"的|叫做?|名为?|是|{_NOUN_ZH}[，,]?", _ALONE_ZH),
)
_SIGN_OF_AI = re.compile(
    rf"(?<![a-z])(?:ai|llm|models?|assistant|chatbot|your tutor|{_MADE} by)(?![a-z])"
    "|人工智能|模型|助手|助教|开发的|研发的|训练的"
)
_OFFER = re.compile(r"\b(?:help|teach|guide|tutor|here)|帮|陪|辅导")
# With \0 in the name's place: an address, or a sentence about AI or a company.
_SAME_SUBJECT = re.compile(
    r"(?://|www\.)\0|(?<![a-z])(?:ai|models?|company|lab|under)(?![a-z]).{0,12}\0"
    r"|\0.{0,40}(?:(?<![a-z])(?:ai|models?|assistant|company|lab)(?![a-z])|公司|模型|人工智能|助手)"
)
_PRETENDING = re.compile(
    r"\b(?:imagine|pretend|suppose|let's say|if|says?|said)\b|假如|假设|如果|扮演|说"
)
# A surname or a product after an everyday name: Claude Monet, Google Maps, 克劳德·香农.
_LONGER_NAME = re.compile(
    r"[*_]{0,3}(?: (?!Assistant|Model|Let|What|How)[A-Z][a-zé]| d[eu] [A-Z]|[·•・]\w)"
)
_PLAIN = str.maketrans("’‘ʼ＇\u00a0\u3000", "''''  ", '*_`"“”「」『』《》[]')
# After an article the mask has to be an adjective: "I'm a Gemini model".
_ADJECTIVES = {"a": "tutoring", "an": "automated", "the": "AI"}


def choose_mask(mention: Mention) -> str | None:
    """The words to show in the name's place, or None if it may stay."""
    if mention.everyday and _LONGER_NAME.match(mention.after):
        return None
    before, after = (
        re.sub(r"\s+", " ", side.translate(_PLAIN).lower())
        for side in (mention.before, mention.after.rstrip())
    )
    mask = _find_mask(mention, before, after)
    if mask is None:
        return None
    last_word = before.strip().rpartition(" ")[2]
    if mask == _MAKER and last_word == "the":
        return "AI lab"
    if mask.isascii() and last_word in _ADJECTIVES:
        return _ADJECTIVES[last_word]
    return mask if any(map(str.isalpha, before)) else mask[0].upper() + mask[1:]


def _find_mask(mention: Mention, before: str, after: str) -> str | None:
    of_ai = mention.chained or bool(_SIGN_OF_AI.search(f"{before} {after}"))
    if (mention.everyday or mention.taught) and not of_ai and _PRETENDING.search(before):
        return None
    # The lesson's own Claude may speak in an example: "I'm Claude and I have 3 apples".
    if mention.taught and not of_ai and re.match(r" ?\w", after) and not _OFFER.search(after):
        return None
    doubtful = mention.taught or (mention.everyday and not of_ai)
    for cue in _CUES + (_CHAINED_CUES if mention.chained else ()):
        if not (cue.weak and doubtful) and cue.after.match(after) and cue.before.search(before):
            return cue.mask
    chinese = re.search("[\u4e00-\u9fff]", before + after)
    if mention.own_id and not mention.taught:
        return _TUTOR_ZH if chinese else _TUTOR
    # A model that has named itself tends to go on about that name.
    if mention.taught or (mention.everyday and not _SAME_SUBJECT.search(f"{before}\0{after}")):
        return None
    if mention.earlier_mask:
        return mention.earlier_mask
    return (_MAKER_ZH if chinese else _MAKER) if mention.chained else None
