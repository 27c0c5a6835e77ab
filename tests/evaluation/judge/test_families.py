import pytest

from evaluation.judge.families import find_kin


@pytest.mark.parametrize(
    ("judge", "name", "backend", "related"),
    [
        ("openai:gpt-5", "a", "openai:gpt-4o-mini", True),
        ("openai:o3#1a2b3c4d", "a", "openrouter:openai/gpt-4o", True),
        ("anthropic:claude-opus-4", "a", "openrouter:anthropic/claude-3.5-haiku", True),
        ("qwen:qwen-max", "a", "ollama:qwen3:8b", True),
        ("gemini:gemini-2.5-pro", "a", "ollama:gemma3:4b", True),
        ("doubao:ep-2025-abc", "a", "doubao:doubao-seed-1.6", True),
        ("qwen:qwen-max", "a", "ollama:deepseek-r1-distill-qwen-7b", True),
        ("openai:acme-7b@http://127.0.0.1:1/v1", "a", "ollama:acme-7b:q4", True),
        ("vote(anthropic:claude-opus-4, openai:gpt-5)", "a", "openai:gpt-4o", True),
        ("vote(openai:acme#temperature=0.5#1a2b3c4d, openai:other)", "a", "openai:acme", True),
        ("vote(openai:acme, openai:other)", "other", "", True),
        ("openai:gpt-5", "GPT4", "", True),
        ("openrouter:meta-llama/llama-4", "Llama31405B", "", True),
        ("anthropic:claude-opus-4", "MyClaudeTutor", "", True),
        ("qwen:qwen-max", "qwen3:8b", "", True),
        ("deepseek:deepseek-chat", "DeepSeek-R1", "", True),
        ("qwen:qwen-max", "通义千问", "", True),
        # The protocol, the host and the address are no family.
        ("openai:gpt-5", "a", "openai:qwen3@http://gpt.example/v1", False),
        ("ollama:qwen3:8b", "a", "ollama:llama3:8b", False),
        ("ollama:llama3:8b", "a", "ollama:acme:8b", False),
        ("openai:acme", "a", "openai:other", False),
        ("qwen:deepseek-v3", "a", "qwen:qwen-max", False),
        ("openai:gpt-5", "gpt-baseline", "practice:guided", False),
        ("ollama:phi4", "Dolphin philosophy", "", False),
        ("openai:gpt-5", "demo1", "", False),
    ],
)
def test_a_judge_is_kin_to_arms_of_its_own_family(judge, name, backend, related):
    assert find_kin(judge, {name: backend}) == [name] * related
