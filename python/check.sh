#!/usr/bin/env bash
# Lints, type-checks and tests games_gym against the built command. Its tools go into python/.venv.
set -euo pipefail
cd "$(dirname "$0")"

tools=(gymnasium=1.2.3 numpy pytest ruff=0.16.9 mypy=2.3.0)
if ! cmp -s check.sh .venv/made-by.sh; then
  rm -rf .venv
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$PWD/.venv" --override-channels -c conda-forge python=3.11 "${tools[@]}"
  else
    python3 -m venv .venv
    .venv/bin/pip install -q "${tools[@]/=/==}" pettingzoo
  fi
  cp check.sh .venv/made-by.sh
fi

.venv/bin/ruff check
.venv/bin/ruff format --check
.venv/bin/mypy
.venv/bin/pytest -q
