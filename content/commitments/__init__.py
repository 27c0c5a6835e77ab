"""Which of a learner's messages are final answers, as against sub-steps, working and chat."""

from content.commitments.finder import Commitment, find_commitments

__all__ = ["Commitment", "find_commitments"]
