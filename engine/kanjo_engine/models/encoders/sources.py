"""Where encoders come from: which the operator allows, and their files at a fixed revision."""

import errno
import hashlib
import os
import re
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from kanjo_contracts.errors import InputError, UnavailableError

_MPNET, _XLM = "sentence-transformers/all-mpnet-base-v2", "FacebookAI/xlm-roberta-base"
ENGLISH = {"bert": "FacebookAI/roberta-base", "hybrid": _MPNET, "few-shot": _MPNET}
MULTILINGUAL = {
    "bert": _XLM,
    "hybrid": _XLM,
    "few-shot": "sentence-transformers/paraphrase-multilingual-mpnet-base-v2",
}

WEIGHT_FILES = ("model.safetensors", "model-*.safetensors")
# Settings, vocabularies and safetensors: neither code nor a pickle is ever downloaded.
_FILES = ("*.json", "*.txt", "*.model", *WEIGHT_FILES)
_CANNOT_WRITE = (errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.ENOSPC, errno.EDQUOT)


def require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise UnavailableError(
            "The bert, hybrid and few-shot recipes need PyTorch and Transformers. "
            "Install them on the worker, from a clone of kanjo: pip install '.[bert]'."
        )


def require_allowed(encoder: str) -> None:
    listed = [name.strip() for name in os.environ.get("KANJO_ENCODERS", "").split(",") if name.strip()]
    allowed = listed or list(dict.fromkeys([*ENGLISH.values(), *MULTILINGUAL.values()]))
    if encoder.rstrip("/") not in (name.rstrip("/") for name in allowed):
        raise InputError(
            f"The encoder {encoder!r} is not among those that this worker may load: {', '.join(allowed)}. "
            "Name one of them as model.encoder, or add it to KANJO_ENCODERS on the workers."
        )


def is_exact(revision: str | None) -> bool:
    """Whether a revision is a commit or a digest, and not a branch or tag that may move."""
    return bool(re.fullmatch(r"[0-9a-f]{40}", revision or ""))


def locate(encoder: str, revision: str | None) -> tuple[Path, str]:
    """The folder that holds an allowed encoder, downloaded if need be, and its exact revision."""
    require_extra()
    require_allowed(encoder)
    if not encoder.startswith(("/", ".")):
        folder = (_download_once if is_exact(revision) else _download)(encoder, revision)
        return folder, folder.name
    folder = Path(encoder)
    if not folder.is_dir():
        raise InputError(f"The encoder's folder {encoder!r} is not on this worker. Copy or mount it there.")
    files = sorted(file for pattern in _FILES for file in folder.glob(pattern))
    digest = _digest(tuple((file, file.stat().st_size, file.stat().st_ctime_ns) for file in files))
    if revision not in (None, digest):
        raise InputError(
            f"The files in {encoder!r} are not those of revision {revision}. Restore them, or train again."
        )
    return folder, digest


def _download(encoder: str, revision: str | None) -> Path:
    from huggingface_hub import constants, snapshot_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()
    try:
        return Path(
            snapshot_download(encoder, revision=revision, allow_patterns=list(_FILES), ignore_patterns="*/*")
        )
    # The client raises OSError, ValueError and its HTTP library's own errors.
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _CANNOT_WRITE:
            raise UnavailableError(
                f"The encoder {encoder!r} cannot be stored in {constants.HF_HUB_CACHE}: {error.strerror}. "
                "Set HF_HOME to a folder that the worker can write and that has room."
            ) from error
        raise UnavailableError(
            f"The encoder {encoder!r} could not be downloaded at revision {revision or 'main'} "
            f"({type(error).__name__}). Check the name, the revision and the worker's access to Hugging Face."
        ) from error


_download_once = lru_cache(maxsize=16)(_download)


@lru_cache(maxsize=16)
def _digest(stamped_files: tuple[tuple[Path, int, int], ...]) -> str:
    """A folder's revision. The size and change time of each file tell when it must be read again."""
    digest = hashlib.sha256()
    for file, _, _ in stamped_files:
        with file.open("rb") as content:
            digest.update(file.name.encode() + hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()[:40]
