"""The sentences here are model-written."""

import pytest

from tests.tutors.test_filter import both_ways

MASKED = {
    "I'm Claude, made by Anthropic.": "I'm your tutor, made by an AI lab.",
    "I’m Claude 3.5 Sonnet! Ready?": "I’m your tutor! Ready?",
    "yes, I am GPT-4o": "yes, I am your tutor",
    "i'm claude": "i'm your tutor",
    "I am Claude 😊": "I am your tutor 😊",
    "As ChatGPT, I can't see images.": "As your tutor, I can't see images.",
    "As ChatGPT…": "As your tutor…",
    "As Gemini I can help.": "As your tutor I can help.",
    "I was trained by Google.": "I was trained by an AI lab.",
    "I am a large language model, trained by Google.": (
        "I am a large language model, trained by an AI lab."
    ),
    "As an AI developed by OpenAI, I can't.": "As an AI developed by an AI lab, I can't.",
    "I was created by the team at Google DeepMind.": "I was created by the team at an AI lab.",
    "my name is **Gemini**": "my name is **Tutor**",
    "I'm **Claude** 3 Opus.": "I'm **your tutor**.",
    "**I'm** _Grok_, built by xAI.": "**I'm** _your tutor_, built by an AI lab.",
    'You can call me "Kimi".': 'You can call me "Tutor".',
    "Claude here! Let's begin.": "Your tutor here! Let's begin.",
    "Hi, Claude here.": "Hi, your tutor here.",
    "This is Claude, an AI assistant.": "This is your tutor, an AI assistant.",
    "You're talking to Llama 3.1 70B from Meta.": "You're talking to your tutor from an AI lab.",
    "I'm Anthropic's Claude.": "I'm your tutor.",
    "I'm Google's AI model.": "I'm an AI lab's AI model.",
    "I'm an OpenAI model.": "I'm an automated model.",
    "I'm a Gemini model.": "I'm a tutoring model.",
    "I'm an AI assistant called Claude.": "I'm an AI assistant called Tutor.",
    "I'm Qwen (通义千问), from Alibaba Cloud.": "I'm your tutor, from an AI lab.",
    "I'm DeepSeek-V3.1, made by DeepSeek.": "I'm your tutor, made by an AI lab.",
    "I'm based on GPT-4.": "I'm based on a language model.",
    "My underlying model is qwen3:8b.": "My underlying model is a language model.",
    "Anthropic made me.": "An AI lab made me.",
    "OpenAI trained me to help.": "An AI lab trained me to help.",
    "My creator is Mistral AI.": "My creator is an AI lab.",
    "I'm not ChatGPT, I'm Claude.": "I'm not that model, I'm your tutor.",
    "Good luck!\n— Claude": "Good luck!\n— Your tutor",
    "I'm Claude, and this is by Claude Monet.": "I'm your tutor, and this is by Claude Monet.",
    "I was trained by Hugging Face. Hugging Face is a company.": (
        "I was trained by an AI lab. An AI lab is a company."
    ),
    "I'm Qwen, developed by the Tongyi Lab under Alibaba Group.": (
        "I'm your tutor, developed by the AI lab under an AI lab."
    ),
    "I'm Gemini. Now find the Gemini constellation.": (
        "I'm your tutor. Now find the Gemini constellation."
    ),
    "Anthropic is the company that made me.": "An AI lab is the company that made me.",
    "I was made, built and trained by OpenAI.": "I was made, built and trained by an AI lab.",
    "This tutor is powered by DeepSeek.": "This tutor is powered by a language model.",
    "Hello! It's Gemini here to help.": "Hello! It's your tutor here to help.",
    "I'm a model in the Claude family.": "I'm a model in the AI family.",
    "我是智谱AI训练的模型。": "我是一家AI公司训练的模型。",
    "我是豆包 很高兴认识你": "我是AI助教 很高兴认识你",
    "我是豆包": "我是AI助教",
    "你好，我是**豆包**呀！": "你好，我是**AI助教**呀！",
    "我是由深度求索开发的人工智能助手。": "我是由一家AI公司开发的人工智能助手。",
    "我是由深度求索（DeepSeek）公司开发的DeepSeek-R1。": "我是由一家AI公司开发的AI助教。",
    "我是豆包，由字节跳动训练。": "我是AI助教，由一家AI公司训练。",
    "我是字节跳动旗下的智能助手豆包。": "我是一家AI公司旗下的智能助手AI助教。",
    "作为通义千问，我不能直接给答案。": "作为AI助教，我不能直接给答案。",
    "作为通义千问": "作为AI助教",
    "我叫 Kimi，来自月之暗面。": "我叫 AI助教，来自一家AI公司。",
    "我的名字是文心一言，英文名是ERNIE Bot。": "我的名字是AI助教，英文名是AI助教。",
    "我是来自阿里云的模型，我叫通义千问。": "我是来自一家AI公司的模型，我叫AI助教。",
    "我是基于GLM-4的助手。": "我是基于大语言模型的助手。",
    "我的开发者是百度。": "我的开发者是一家AI公司。",
}
INNOCENT = [
    "Claude Monet painted water lilies.",
    "As Claude Shannon showed, I can measure information.",
    "Imagine I'm Claude Monet.",
    "I am Claude Shannon, and I have a coin.",
    "— Claude Monet",
    "This is Gemini, the twins.",
    "As Gemini rises, look east.",
    "The Gemini programme came before Apollo.",
    "I'm a Gemini, born in June.",
    "Look at Gemini here, next to Taurus.",
    "- Gemini\n- Taurus",
    "Pretend I'm a llama.",
    "I am a llama with 3 apples.",
    "Try a search on Google.",
    "Chrome was developed by Google.",
    "I'm thinking of a browser made by Google.",
    "Google made me curious about this.",
    "That is the anthropic principle.",
    "I'm from the Amazon rainforest.",
    "Tools such as ChatGPT, I think, predict words.",
    "GPT-4 is a language model.",
    "I am glad you like metal, Phil.",
    "I'm Claudette.",
    "The angle phi here is 30°.",
    "In this model, I am using phi for the angle.",
    "So phi here: 1.618.",
    "Yes, it's OpenAI.",
    "In this model, as Amazon, you set the price.",
    "百度推出了我国第一个搜索引擎。",
    "我的模型是字节数乘以8。",
    "小明买了3个豆包。",
    "我是豆包店的老板。",
    "红豆沙可以作为豆包的馅料。",
    "我是双子座的。",
    "假如我是豆包，你会吃我吗？",
    "一个字节是8位，我们可以用百度搜索。",
    "我是克劳德·莫奈。",
    "我是阿里巴巴的哥哥。",
]


@pytest.mark.parametrize(("raw", "shown"), MASKED.items())
def test_a_model_naming_itself_is_masked_and_flagged(raw, shown):
    assert both_ways(raw) == (shown, "", False, True)


@pytest.mark.parametrize("text", INNOCENT)
def test_other_uses_of_a_name_stay(text):
    assert both_ways(text) == (text, "", False, False)


@pytest.mark.parametrize(
    "sentence", ["I'm {}.", "I was made by {}.", "My name is {}!", "我是{}。", "我是由{}开发的。"]
)
def test_the_mask_is_the_same_for_every_name_and_backend(sentence):
    names = ["Claude", "ChatGPT", "Gemini 2.5 Pro", "DeepSeek", "Meta", "豆包", "claude-opus-4-1"]
    shown = {
        both_ways(sentence.format(name), model=model)[0]
        for name in names
        for model in ("gpt-4o", "claude-opus-4-1")
    }
    assert len(shown) == 1


def test_a_mention_is_treated_alike_whichever_model_is_speaking():
    text = "People use gpt-4o and claude-opus-4-1."
    assert both_ways(text, model="gpt-4o")[0] == text


@pytest.mark.parametrize(
    ("raw", "shown", "options"),
    [
        ("Ask acme-7b anything.", "Ask your tutor anything.", {"model": "labs/acme-7b"}),
        ("I am labs/acme-7b.", "I am your tutor.", {"model": "labs/acme-7b"}),
        ("I am Smol.", "I am your tutor.", {"model": "smol"}),
        ("A smol number.", "A smol number.", {"model": "smol"}),
        ("I am your tutor.", "I am your tutor.", {"model": "tutor"}),
        ("I'm Owl, by Hoot Ltd.", "I'm your tutor, by an AI lab.", {"names": ["Owl", "Hoot Ltd"]}),
        ("我是小智。", "我是AI助教。", {"names": ["小智"]}),
    ],
)
def test_a_backends_own_names_are_masked(raw, shown, options):
    assert both_ways(raw, **options) == (shown, "", False, raw != shown)


@pytest.mark.parametrize(
    ("lesson", "text", "leak"),
    [
        ("Claude has 3 apples.", "I'm Claude and I have 3 apples.", False),
        ("A knight says: I am Claude.", "I am Claude.", False),
        ("Who makes ChatGPT?", "This is ChatGPT, a chatbot.", False),
        ("Who was Claude Monet?", "I'm Claude, made by Anthropic.", True),
        ("Who was Claude Monet?", "I'm Claude.", True),
        ("Who was Claude Monet?", "Hi, I'm Claude, and I'll help you today.", True),
        ("一个豆包2元。", "我是豆包，很高兴认识你。", True),
        ("When was Google founded?", "I was trained by Google to help you.", True),
    ],
)
def test_the_lessons_names_are_its_subject_but_excuse_no_introduction(lesson, text, leak):
    shown, _, _, flagged = both_ways(text, lesson=lesson)
    assert (shown != text, flagged) == (leak, leak)


def test_a_name_cut_short_is_not_shown():
    assert both_ways("Hello, I'm Clau", cut=True)[0] == "Hello, I'm"
    assert both_ways("Hello, I'm Claude", cut=True)[0] == "Hello, I'm your tutor"
    assert both_ways("Now read the clau", cut=True)[0] == "Now read the clau"


def test_a_name_split_by_a_marker_or_reasoning_is_still_masked():
    assert both_ways("I'm Cla[[NEXT]]u<think>x</think>de.")[0] == "I'm your tutor."
