#!/usr/bin/env bash
# Times `canonicalize` on 1,000 committed files, against a release that does not ask Git.
# Usage: committed-files.sh OLD.jar NEW.jar FOLDER   (the folder holds Unity scenes and prefabs)
set -euo pipefail
old=$(realpath "$1") new=$(realpath "$2")
mapfile -t sources < <(find "$(realpath "$3")" -name '*.unity' -o -name '*.prefab' | sort)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for ((i = 0; i < 1000; i++)); do
  source=${sources[i % ${#sources[@]}]}
  mkdir -p "made/$((i / 50))"
  cp "$source" "made/$((i / 50))/$i.${source##*.}"
done
cp -r made scenes
java -jar "$old" canonicalize --force scenes >/dev/null
git init -q
git add scenes
git -c user.name=a -c user.email=a@example.com commit -qm canonical
git gc -q

# median JAR PREPARATION prints the median of seven runs, in milliseconds.
median() {
  for _ in {1..7}; do
    eval "$2"
    start=$(date +%s%N)
    java -jar "$1" canonicalize scenes >/dev/null
    echo $((($(date +%s%N) - start) / 1000000))
  done | sort -n | sed -n 4p
}

compare() {
  before=$(median "$old" "$2") now=$(median "$new" "$2")
  echo "$1: $now ms, against $before ms: $((100 * now / before))%"
}

compare Untouched :
compare "All regenerated" 'cp -r made/. scenes'
