#!/bin/sh
# Starts Tablekeep and opens its lobby. Arguments go to `tablekeep serve`.
cd "$(dirname "$0")" || exit 1

# A file manager starts this with no terminal, where nobody would see its progress or errors.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$TABLEKEEP_IN_TERMINAL" ]; then
  export TABLEKEEP_IN_TERMINAL=1
  for terminal in "gnome-terminal --" "kgx --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    # shellcheck disable=SC2086 # It is a program and its option.
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$PWD/Start on Linux.sh" "$@"
  done
fi

# run.py starts under any Python 3, and finds 3.12 itself. On a Mac, a bare python3 can be a stub
# that asks to install Xcode, so it comes last.
for python in python3.12 /opt/homebrew/bin/python3.12 /usr/local/bin/python3.12 python3 python; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 6))' 2>/dev/null; then
    "$python" run.py serve "$@" && exit 0
    break
  fi
  python=
done
if [ -z "$python" ]; then
  echo "Tablekeep needs Python 3.12, and found no Python. Install it, then start this again:"
  echo "  macOS          https://www.python.org/downloads/macos/  (choose 3.12)"
  echo "  Ubuntu 24.04   sudo apt install python3.12-venv"
  echo "  Other Linux    install uv, then run: uv python install 3.12"
fi
if [ -t 0 ]; then
  printf "Press Enter to close. "
  read -r _
fi
exit 1
