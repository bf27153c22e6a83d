#!/bin/sh
set -e
cd "$(dirname "$0")"

# The pipeline's step: load, then say so. The rollup is rebuilt at once.
python load.py
sqlfresh artifacts notify clicks

# A load that tells no one is noticed too, at the next question.
python load.py
sqlfresh artifacts ask clicks_by_page

# Nothing has changed since, so nothing is built.
sqlfresh artifacts sweep
sqlfresh scan
