#!/bin/sh
# Starts SceneLink as it was started for 'scenelink git install', which writes this file.

# In an ASCII locale, Java can open no file whose name has an accent.
[ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ] && export LC_ALL=C.UTF-8
