#!/usr/bin/env bash
set -euo pipefail
root="${AUTOGRADER:-/autograder}"
python3 -m pip --version >/dev/null 2>&1 || { apt-get update && apt-get install -y python3-pip; }
python3 -m pip install --quiet --target "$root/tools" uv
# uv fetches a Python where the image's own is too old.
export UV_PYTHON_INSTALL_DIR="$root/python"
"$root/tools/bin/uv" venv --quiet --no-project --python ">=3.11" "$root/env"
"$root/tools/bin/uv" pip install --quiet --compile-bytecode --python "$root/env" -r "$root/source/requirements.txt"
chmod 700 "$root/source"
