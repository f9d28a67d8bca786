"""Files in memory, and the archives that carry them."""

import gzip
import hashlib
import io
import zipfile

#: Contents by path, with forward slashes.
Files = dict[str, bytes]


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {entry.filename: opened.read(entry) for entry in opened.infolist() if not entry.is_dir()}


def zipped(files: Files) -> bytes:
    """Not compressed, and with no dates: the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return buffer.getvalue()


def gzipped(content: bytes) -> bytes:
    """The browser inflates this itself, so the download is small even where a host compresses nothing."""
    return gzip.compress(content, compresslevel=9, mtime=0)


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(f"{path}\0{len(files[path])}\0".encode())
        digest.update(files[path])
    return digest.hexdigest()[:12]
