"""Makes a wheel of a release's .tar.gz: wheels.py TARBALL

This is also the build backend that pyproject.toml names. It uses only the
standard library, so that pre-commit can set the hook up without a network.
"""

import base64
import hashlib
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Dict

SUMMARY = "Clears compile warnings from CANN operator repositories"


def write_wheel(
    folder: Path, name: str, version: str, platform: str, files: Dict[str, bytes]
) -> str:
    """The keys of `files` are paths below the folder that is installed to."""
    stem = f"{name.replace('-', '_')}-{version}"
    tag = f"py3-none-{platform}"
    members = {}
    for path, data in files.items():
        place = "scripts/" + path[4:] if path.startswith("bin/") else "data/" + path
        members[f"{stem}.data/{place}"] = data
    members[f"{stem}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nSummary: {SUMMARY}\n"
    ).encode()
    members[f"{stem}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: cann-tidy\nRoot-Is-Purelib: false\nTag: {tag}\n"
    ).encode()

    record = ""
    for path, data in members.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=")
        record += f"{path},sha256={digest.decode()},{len(data)}\n"
    record_path = f"{stem}.dist-info/RECORD"
    members[record_path] = f"{record}{record_path},,\n".encode()

    wheel_name = f"{stem}-{tag}.whl"
    with zipfile.ZipFile(folder / wheel_name, "w") as wheel:
        for path, data in members.items():
            entry = zipfile.ZipInfo(path)
            runs = ".data/scripts/" in path or path.endswith(".sh")
            entry.external_attr = (0o100755 if runs else 0o100644) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel_name


def build_wheel(wheel_directory: str, *_: object, **__: object) -> str:
    """The hook of PEP 517 that `pip install .` calls."""
    return write_wheel(Path(wheel_directory), "cann-tidy-hooks", "0", "any", {})


def main(tarball: Path) -> None:
    name, version, _, machine = tarball.name[: -len(".tar.gz")].rsplit("-", 3)
    files = {}
    with tarfile.open(tarball) as archive:
        for member in archive:
            contents = archive.extractfile(member)
            if contents:
                files[member.name.split("/", 1)[1]] = contents.read()
    # The driver is static, so the wheel asks for no particular C library.
    write_wheel(tarball.parent, name, version, f"linux_{machine}", files)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
