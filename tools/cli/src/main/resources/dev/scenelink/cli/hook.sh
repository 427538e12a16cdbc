#!/bin/sh
# Git's hooks run this, with their name and their arguments. 'scenelink git install' writes it.

here=$(dirname "$0")
case "$1 $2" in
  "post-checkout "*)
    # The clone's attributes repeat the team's rules for binary files, which another branch may change.
    grep -qs merge=scenelink "$here/../info/attributes" &&
      git diff --quiet "$2" "$3" -- .gitattributes '*/.gitattributes' 2>/dev/null ||
      sh "$here/run.sh" git after-checkout
    exit
    ;;
  "post-merge "* | "post-rewrite rebase") before=ORIG_HEAD ;;
  "post-commit "*)
    case $(git log --no-show-signature --walk-reflogs -1 --format=%gs HEAD 2>/dev/null) in
      "commit (merge):"* | "commit (cherry-pick):"* | cherry-pick:* | revert:*) before=HEAD^ ;;
      *)
        [ -z "$(git diff-tree --root -r --no-commit-id HEAD -- .gitattributes '*/.gitattributes')" ] ||
          sh "$here/run.sh" git after-checkout
        exit
        ;;
    esac
    ;;
  *) exit 0 ;;
esac
exec sh "$here/run.sh" git after-merge "$before"
