#!/bin/sh
# Finder opens a .command file in Terminal.
exec /bin/sh "${0%/*}/Start on Linux.sh" "$@"
