"""Question banks as files: reading them, pairing them into topics, and writing them."""

from content.banks.reading import Bank, read_bank
from content.banks.records import Found, Problem
from content.banks.settling import pair_questions
from content.banks.storing import store_bank
from content.banks.summary import Summary
from content.banks.writing import FORMATS, write_bank, write_template

__all__ = [
    "FORMATS",
    "Bank",
    "Found",
    "Problem",
    "Summary",
    "pair_questions",
    "read_bank",
    "store_bank",
    "write_bank",
    "write_template",
]
