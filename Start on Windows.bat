@echo off
rem Starts Tablekeep and opens its lobby. Arguments go to "tablekeep serve".
setlocal
title Tablekeep
pushd "%~dp0"
if not exist run.py (
  echo Extract the whole ZIP file first, then start this from the extracted folder.
  goto wait
)

rem run.py starts under any Python 3, and finds 3.12 itself.
rem The check also skips the Microsoft Store's stub, which is called python too.
set "python_command="
for %%p in (python3 python py) do (
  call %%p -c "import sys; sys.exit(sys.version_info < (3, 6))" >nul 2>nul && set "python_command=%%p"
)
if not defined python_command (
  echo Tablekeep needs Python 3.12, and found no Python. Install it, then start this again:
  echo   https://www.python.org/downloads/windows/  ^(choose 3.12^)
  echo   or type in a terminal: winget install Python.Python.3.12
  goto wait
)
call %python_command% run.py serve %* && exit /b 0

:wait
pause
exit /b 1
