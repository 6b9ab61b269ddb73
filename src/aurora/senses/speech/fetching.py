"""Getting a speech model's files, from the cache if it has them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import huggingface_hub as hub

from aurora.contracts.errors import AuroraError, first_line


def fetched(repository: str, file: str, setting: str) -> Path:
    """The cache is asked first, because a network that is down can take minutes to say so."""
    with suppress(Exception):
        return Path(hub.hf_hub_download(repository, file, local_files_only=True))
    try:
        return Path(hub.hf_hub_download(repository, file))
    # The hub client lets its HTTP library's own errors through.
    except Exception as error:
        raise AuroraError(
            f"Could not download {file} of {repository} ({first_line(error)}). "
            f"Check {setting} and the network."
        ) from None


def all_fetched(repository: str, files: Sequence[str], setting: str) -> Path:
    """The folder that they are in."""
    paths = [fetched(repository, file, setting) for file in files]
    return paths[0].parent
