#!/bin/sh
# Usage: environment.sh FOLDER REQUIREMENTS VERSION [PYTHON]
# Creates an environment of that Python version with those packages.
set -eu
folder=$1 requirements=$2 version=$3 chosen=${4:-}
python=${chosen:-python$version}
variable=PYTHON$(echo "$version" | tr -d .)

# A pyenv shim is on the PATH even when it cannot run, so try it rather than look for it.
if [ "$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)" = "$version" ]; then
    rm -rf "$folder"
    "$python" -m venv "$folder"
elif [ -n "$chosen" ]; then
    echo "$variable=$chosen is not a Python $version that runs." >&2
    exit 1
elif conda=$(command -v micromamba || command -v mamba || command -v conda); then
    rm -rf "$folder"
    "$conda" create --yes --quiet --prefix "$PWD/$folder" --override-channels --channel conda-forge "python=$version" pip
else
    echo "Python $version is needed: put python$version on the PATH, set $variable, or install micromamba." >&2
    exit 1
fi

# Without its packages the folder must not pass for an environment.
trap '[ $? = 0 ] || rm -rf "$folder"' EXIT
trap 'exit 130' INT
"$folder/bin/python" -m pip install --quiet pip==24.0
"$folder/bin/python" -m pip install --quiet --requirement "$requirements"
