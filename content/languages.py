"""Questions and dialogues say `zh` where Django says `zh-hans`."""

from django.utils import translation

from content.spec import Language


def speaking(language: Language) -> translation.override:
    return translation.override("zh-hans" if language == "zh" else "en")


def read_reader_language() -> Language:
    return "zh" if (translation.get_language() or "").startswith("zh") else "en"
