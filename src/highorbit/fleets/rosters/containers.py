"""Unpacks `.rosz` and `.ros` into the shape of New Recruit's JSON, with its keys in lower case."""

import codecs
import io
import zipfile
import zlib
from typing import Any, Final

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from highorbit.core.documents import MAX_BYTES, MAX_DEPTH
from highorbit.core.schema.errors import BadInput

_ZIP: Final = b"PK"
_MAX_ELEMENTS: Final = 200_000
_LISTS: Final = {"forces", "selections", "costs", "profiles", "characteristics"}
_TOO_LARGE: Final = f"larger than the limit of {MAX_BYTES // 1_000_000} MB"


def is_markup(data: bytes) -> bool:
    return data.startswith(_ZIP) or _unpadded(data).startswith(b"<")


def parse_markup(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise BadInput(f"the file is {_TOO_LARGE}")
    builder = _Builder()
    parser = DefusedXMLParser(target=builder, forbid_dtd=True)
    try:
        parser.feed(_unpadded(_unzipped(data) if data.startswith(_ZIP) else data))
        parser.close()
    except DefusedXmlException:
        raise BadInput("the file declares XML entities or a DTD, which a roster never has") from None
    except BadInput:
        raise
    except (ParseError, LookupError, ValueError) as error:
        raise BadInput(f"not valid XML: {error}") from None
    return builder.document


def _unpadded(data: bytes) -> bytes:
    return data.removeprefix(codecs.BOM_UTF8).lstrip()


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # macOS adds a hidden twin of each file that it zips.
            files = [one for one in archive.infolist() if not one.is_dir() and "__MACOSX/" not in one.filename]
            rosters = [one for one in files if one.filename.lower().endswith(".ros")] or files
            if len(rosters) != 1:
                raise BadInput(f"the archive must hold one roster, and holds {len(rosters)} files")
            # Python bounds the output of no other method.
            if rosters[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadInput("the archive is compressed in a way that no roster is; unzip it and open the .ros")
            with archive.open(rosters[0]) as member:
                content = member.read(MAX_BYTES + 1)
    except BadInput:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise BadInput(f"the archive is broken or locked ({error})") from None
    if len(content) > MAX_BYTES:
        raise BadInput(f"unzipped, the roster is {_TOO_LARGE}")
    return content


class _Builder:
    """A target for the XML parser. It refuses as it goes, so that a file past a limit is not read to its end."""

    def __init__(self) -> None:
        self.document: dict[str, Any] = {}
        self._open: list[Any] = [self.document]
        self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name, parent = tag.rpartition("}")[2].lower(), self._open[-1]
        self._elements += 1
        if self._elements == 1 and name != "roster":
            raise BadInput(f"this is not a roster: its first element is <{name[:40]}>")
        if len(self._open) > MAX_DEPTH:
            raise BadInput(f"the roster is nested more than {MAX_DEPTH} deep")
        if self._elements > _MAX_ELEMENTS:
            raise BadInput(f"the roster has more than the limit of {_MAX_ELEMENTS:,} XML elements")
        element = [] if name in _LISTS else {key.lower(): value.strip() for key, value in attributes.items()}
        if isinstance(parent, list):
            parent.append(element)
        else:
            parent[name] = element
        self._open.append(element)

    def end(self, tag: str) -> None:
        self._open.pop()
