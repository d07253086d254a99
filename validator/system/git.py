"""Reading past revisions from git, without touching the checkout."""

import hashlib
import os
import posixpath
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from validator.model.errors import BadValue, CardlintError
from validator.system.paths import checkout_root, is_within, is_yaml, relative, repository_root
from validator.system.reading import lfs_digest, read_bytes
from validator.text.wording import clip, quote

# Stands for the blob of a link that leads nowhere.
DANGLING = "dangling"
_OUTER_VARIABLES = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
_LINK = "120000"
_MOST_LINKS_DEEP = 8
_FETCH_ALL = "run git fetch --unshallow; in GitHub Actions, give actions/checkout fetch-depth: 0"


class Repository:
    def __init__(self, folder: str, needs_history: bool = True, is_inner: bool = False) -> None:
        root = (repository_root if is_inner else checkout_root)(Path(os.path.realpath(folder)))
        if root is None:
            raise CardlintError(f"{folder} is not in a git repository", "run this in a clone, or run git init")
        self.root = str(root)
        # A hook's variables, such as GIT_INDEX_FILE, are about the outer repository.
        self._env = {
            key: value for key, value in os.environ.items() if not (is_inner and key in _OUTER_VARIABLES)
        }
        self._holders: dict[str, Repository] = {}  # the submodule that has each blob that this one lacks
        if needs_history and self._git("rev-parse", "--is-shallow-repository").strip() == b"true":
            raise CardlintError("this is a shallow clone, so it lacks the history to compare with", _FETCH_ALL)

    def commit(self, ref: str) -> str:
        if not ref or ref.startswith("-") or "\0" in ref:
            problem = "starts with a dash" if ref.startswith("-") else "is not a ref"
            raise CardlintError(f"{quote(ref)} {problem}", "give a branch, tag or commit, such as origin/main")
        found = self._git("rev-parse", "--verify", "--quiet", f"{ref}^{{commit}}", may_fail=True)
        if not found or found.startswith(b"^"):
            hint = "check its spelling with git branch --all, or run git fetch; in CI it is usually origin/main"
            if ".." in ref:
                hint = "give one ref, not a range; diff also takes two, with a space between them"
            raise CardlintError(f"git knows no commit, branch or tag {quote(ref)}", hint)
        return found.decode().strip()

    def merge_base(self, ref: str) -> str:
        if found := self._git("merge-base", self.commit(ref), self.commit("HEAD"), may_fail=True):
            return found.decode().strip()
        raise CardlintError(
            f"{quote(ref)} shares no history with this checkout", "give the branch that it came from"
        )

    def inside(self, path: str) -> str | None:
        """A path on disk as git names it, or None if it is outside the checkout."""
        real = os.path.realpath(path)
        return Path(relative(real, self.root)).as_posix() if is_within(real, self.root) else None

    def files(self, commit: str, path: str, _seen: tuple[str, ...] = ()) -> dict[str, str]:
        """The blob of each file at or below `path`, by the rest of its path. Links are followed."""
        for folder in list(Path(path).parents)[:-1]:
            if os.path.exists(os.path.join(self.root, folder, ".git")):
                pinned = self._git(
                    "rev-parse", "--verify", "--quiet", f"{commit}:{folder.as_posix()}", may_fail=True
                )
                if inner := self._submodule_files(
                    folder.as_posix(), pinned.decode().strip(), Path(path).relative_to(folder).as_posix()
                ):
                    return inner
        listed = self._git("ls-tree", "-r", "-z", "--full-tree", commit, "--", path)
        files, links = {}, {}
        for entry in os.fsdecode(listed).split("\0")[:-1]:
            facts, _, name = entry.partition("\t")
            mode, kind, blob = facts.split()
            rest = name if path == "." else name[len(path) + 1 :]
            if mode == _LINK:
                links[rest] = (name, blob)
            elif kind == "blob":
                files[rest] = blob
            elif kind == "commit":
                files |= {
                    posixpath.join(rest, inner): one
                    for inner, one in self._submodule_files(name, blob, ".").items()
                }
        targets = self.read([blob for _, blob in links.values()])
        seen = (*_seen, path)
        for rest, (name, blob) in links.items():
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), os.fsdecode(targets[blob])))
            known = any(old == "." or f"{target}/".startswith(f"{old}/") for old in seen)
            if target.startswith(("/", "..")) or len(seen) > _MOST_LINKS_DEEP:
                continue
            if known and self._is_listed_anyway(commit, name, target):
                continue
            linked = self.files(commit, target, seen) or {"": DANGLING}
            files |= {posixpath.join(rest, inner).rstrip("/"): blob for inner, blob in linked.items()}
        return files

    def _is_listed_anyway(self, commit: str, link: str, target: str) -> bool:
        """Whether a link adds nothing: its target is a folder, or a file of the link's own kind."""
        kind = self._git("cat-file", "-t", f"{commit}:{'' if target == '.' else target}", may_fail=True).strip()
        return kind == b"tree" or (kind == b"blob" and is_yaml(link) and is_yaml(target))

    def _submodule_files(self, folder: str, commit: str, path: str) -> dict[str, str]:
        """Nothing, if the submodule is not checked out or lacks that commit."""
        if not commit or not os.path.exists(os.path.join(self.root, folder, ".git")):
            return {}
        inner = Repository(os.path.join(self.root, folder), needs_history=False, is_inner=True)
        if not inner._git("rev-parse", "--verify", "--quiet", f"{commit}^{{commit}}", may_fail=True):
            return {}
        files = inner.files(commit, path)
        self._holders |= dict.fromkeys(files.values(), inner)
        return files

    def tracked(self) -> set[str]:
        """The paths that the next commit would have."""
        return set(os.fsdecode(self._git("ls-files", "-z", "--recurse-submodules")).split("\0")[:-1])

    def parents(self, commit: str) -> list[str]:
        return self._git("rev-list", "--parents", "-n", "1", commit, may_fail=True).decode().split()[1:]

    def read(self, blobs: Iterable[str]) -> dict[str, bytes]:
        """All in one git process."""
        wanted = [blob for blob in dict.fromkeys(blobs) if blob != DANGLING]
        contents: dict[str, bytes] = {}
        for inner in set(self._holders.values()):
            contents |= inner.read(blob for blob in wanted if self._holders.get(blob) is inner)
        if not (wanted := [blob for blob in wanted if blob not in contents]):
            return contents
        stream = self._git("cat-file", "--batch", "--buffer", feed="\n".join([*wanted, ""]).encode())
        offset = 0
        for blob in wanted:
            start = stream.index(b"\n", offset) + 1
            size = stream[offset:start].split()[-1]
            if not size.isdigit():
                raise CardlintError(f"git is missing the object {blob}", "run git fetch, or clone again")
            contents[blob] = stream[start : start + int(size)]
            offset = start + int(size) + 1
        return contents

    def large_file(self, digest: str, checked_out: str) -> bytes | None:
        """A file of Git LFS: the one that is checked out if it is the same, or else one that was fetched."""
        folders = [
            self._git(*command, may_fail=True).strip()
            for command in (("rev-parse", "--git-common-dir"), ("config", "lfs.storage"))
        ]
        store = Path(self.root, os.fsdecode(folders[0]), os.fsdecode(folders[1] or b"lfs"), "objects")
        for path in (checked_out, str(store / digest[:2] / digest[2:4] / digest)):
            with suppress(BadValue):
                if hashlib.sha256(data := read_bytes(path, path)).hexdigest() == digest:
                    return data
        return None

    def _git(self, *arguments: str, feed: bytes = b"", may_fail: bool = False) -> bytes:
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(
                command, cwd=self.root, env=self._env, input=feed, capture_output=True, check=False
            )
        except OSError as error:
            raise CardlintError(
                f"git cannot be run: {error.strerror}", "install git, and put it on the PATH"
            ) from error
        if done.returncode and not may_fail:
            said = " ".join(done.stderr.decode(errors="replace").split())
            raise CardlintError(
                f"git {arguments[0]} failed: {clip(said, 400)}", "mend that, and run this again"
            )
        return b"" if done.returncode else done.stdout


def is_same_file(stored: bytes, checked_out: bytes) -> bool:
    """Git may store a pointer to a large file, or other line ends than it checks out."""
    if digest := lfs_digest(stored):
        return stored == checked_out or digest == hashlib.sha256(checked_out).hexdigest()
    if b"\0" in stored[:8000]:
        return stored == checked_out
    return stored.replace(b"\r\n", b"\n") == checked_out.replace(b"\r\n", b"\n")
