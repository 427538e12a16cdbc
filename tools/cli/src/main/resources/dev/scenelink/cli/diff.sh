#!/bin/sh
# Git runs this for each changed scene. 'scenelink git install' writes it.
# Arguments: path, then file, hash and mode of each version, and for a rename the new path and a note.

if [ $# = 1 ]; then
  printf '* Unmerged path %s\n' "$1"
  exit
fi

# A person gets the objects that changed, or the lines of a file that cannot be read as a scene.
binary=--binary
if [ -t 1 ] || [ "$GIT_PAGER_IN_USE" = true ]; then
  sh "$(dirname "$0")/run.sh" git diff "$@" && exit
  binary=--patch
fi

# All other output may be kept and applied, so it is a patch, and Git itself writes it.
lines() { git --no-pager diff --no-ext-diff --no-textconv "$binary" "$@"; }
is_stored() { case $1 in *[1-9a-f]*) ;; *) return 1 ;; esac; }

old=$1 new=${8:-$1}
if [ $# -gt 7 ] && ! is_stored "$3" && ! is_stored "$6"; then
  lines --no-index -- "$2" "$5"
  exit $(($? > 1))
fi

# The two versions become two trees, in an index and an object store that are thrown away.
set -e
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
GIT_ALTERNATE_OBJECT_DIRECTORIES=$(git rev-parse --git-path objects)
export GIT_ALTERNATE_OBJECT_DIRECTORIES GIT_OBJECT_DIRECTORY="$scratch" GIT_INDEX_FILE="$scratch/index"

stage() { git -c core.splitIndex=false -c core.safecrlf=false update-index "$@"; }
put() {
  if [ "$4" = . ]; then
    stage --force-remove -- "$1"
  elif is_stored "$3"; then
    stage --add --cacheinfo "$4" "$3" "$1"
  elif [ "$1" = "$2" ]; then
    stage --add -- "$1"
  else
    stage --add --cacheinfo "$4" "$(git hash-object -w -- "$2")" "$1"
  fi
}

put "$old" "$2" "$3" "$4"
before=$(git write-tree)
case $9 in *"rename from "*) stage --force-remove -- "$old" ;; esac
[ "$new" != /dev/null ] || new=$old
put "$new" "$5" "$6" "$7"
after=$(git write-tree)
lines --find-renames "$before" "$after"
