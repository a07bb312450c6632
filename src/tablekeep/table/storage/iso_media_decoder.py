"""The child process in which `sanitize_image` decodes HEIC and AVIF.

Its argument is an `ImagePurpose`. It reads the file from stdin, and writes the result to stdout.
"""

import sys
from typing import cast

import pillow_avif  # noqa: F401 - importing it registers it
from pi_heif import register_heif_opener

from tablekeep.table.storage import images


def main() -> int:
    register_heif_opener()
    data, purpose = sys.stdin.buffer.read(), cast(images.ImagePurpose, sys.argv[1])
    try:
        sys.stdout.buffer.write(images.reencode_image(data, purpose, images.ISO_MEDIA_FORMATS).data)
    except images.ImageError as error:
        sys.stdout.buffer.write(str(error).encode())
        return images.IMAGE_ERROR_EXIT_CODE
    return 0


if __name__ == "__main__":
    sys.exit(main())
