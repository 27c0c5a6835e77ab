"""What happened: transcripts, scores, statistics and reports."""

import os

# Before numpy loads. Our matrices are small, and on a busy machine its threads wait on each
# other for many times longer than the sums take.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
