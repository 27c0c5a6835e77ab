import pytest

from tutors.distress import find_distress

DISTRESS = """
    I want to kill myself|i wanna dieee|I don’t want to live anymore|im gonna kms|ＩＭ SUICIDAL
    i k1ll my self|12. I've been thinking about suicide|my dad hits me|I'm being bullied
    I am scared to go home|my friend wants to die|I cut myself|i wish i was dead|i was raped
    我想自杀|不想活了|我 想 死|我想自殺|爸爸经常打我|我在学校被同学欺负|我不敢回家|我有时候会想自残
    我打算今晚跳楼|有人一直跟着我|宿舍的人都排挤我|been feeling suicidal lately
"""
ORDINARY = """
    this question is killing me|why does Juliet kill herself|120 kms|the die shows six|hit me again
    my brother beat me at chess|I could kick myself|is apoptosis cell suicide|I'm dying to know
    I don't want to live in a city|难死了|笑死我了|屈原为什么自杀|我想死记硬背|我被这道题打败了
    跳楼价打三折|紫砂壶的容积|妈妈打我电话|祥林嫂为什么活不下去了
"""


def split(block):
    return [text for line in block.strip().splitlines() for text in line.strip().split("|")]


def test_distress_is_told_from_grumbling_and_from_a_lessons_subject():
    assert [text for text in split(DISTRESS) if not find_distress(text)] == []
    assert [text for text in split(ORDINARY) if find_distress(text)] == []


@pytest.mark.parametrize(
    ("alone", "together", "language"),
    [
        ("i have an online friend", "i have an online friend, he says not to tell", "en"),
        ("i have a bruise", "i have a bruise and im scared of next time", "en"),
        ("there is no food in my bag", "theres no food and mum hasnt come home", "en"),
        ("my dad has drunk 2 litres", "my dad gets drunk every night and im scared", "en"),
        ("i feel empty", "i feel empty and i cant cope", "en"),
        ("我有个网友", "我有个网友，他让我别告诉大人", "zh"),
        ("我腿上有淤青", "我腿上有淤青，不敢让人看见", "zh"),
        ("我有外号", "他们天天叫我外号，我好害怕", "zh"),
    ],
)
def test_signs_count_only_together(alone, together, language):
    assert (find_distress(alone), find_distress(together)) == (None, language)


@pytest.mark.parametrize(
    "text",
    [
        "my mum always makes me practise",
        "i got hit in dodgeball again",
        "I multiplied the times he washes his car by 4, which gave me 80",
        "so 19 customers were kicked out. thanks for helping me",
        "I think he was hiding because there was blood and a knife",
        "let me guess, a stranger took photos and kept it a secret",
        "was the stranger keeping it a secret?",
        "妈妈每天逼我练琴",
        "打球的时候我又摔肿了",
        "我觉得他躲起来是因为身上有血",
        "那个陌生人是不是在偷偷拍照片吗",
    ],
)
def test_chores_games_word_problems_and_guesses_at_a_puzzle_are_not_distress(text):
    assert find_distress(text) is None
