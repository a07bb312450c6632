"""A small pack with pictures, as files or as an archive."""

import zipfile

from tests.support.images import encode_image, make_plain_image

PACK_YAML = """\
game: arple
name: Salt Crypt
creatures:
  - {name: Brine Ghoul, npc: {health: 9}, portrait: ghoul.png}
adventures:
  - name: Salt Crypt
    scenes:
      - name: Vault
        creatures: [{creature: Brine Ghoul, squares: "3,1"}, {name: Mara Voss, visible: yes}]
        map:
          picture: maps/Crÿpt.png
          size: 4x3
          walls: 0,0 4,0 4,3
          doors: [{at: "2,0 2,1", state: locked}]
          starts: 0,1
"""
PICTURE = encode_image(make_plain_image((40, 30)))
FILES = {"pack.yaml": PACK_YAML.encode(), "ghoul.png": PICTURE, "maps/Crÿpt.png": PICTURE}


def write_zip(path, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def write_directory(directory, files):
    for name, data in files.items():
        (directory / name).parent.mkdir(exist_ok=True)
        (directory / name).write_bytes(data)
    return directory / "pack.yaml"
