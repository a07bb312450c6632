"""The entry point of the `tablekeep` command and of `python -m tablekeep`."""

import atexit
import gc
import os

# Start-up allocates about this many objects, all of which live until the process exits.
_GC_THRESHOLD = 500_000


def main() -> None:
    """Apply the settings that suit a whole process, and run the command line."""
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)  # Skips the interpreter's final collections.
    # These skip pydantic's check of the schemas that it generates, and its search for plugins.
    os.environ.setdefault("PYDANTIC_SKIP_VALIDATING_CORE_SCHEMAS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from tablekeep import cli

    cli.main(prog_name="tablekeep")


if __name__ == "__main__":
    main()
