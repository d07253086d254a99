"""Reading past revisions from git, without touching the checkout."""

import os
import posixpath
import subprocess
from collections.abc import Iterable
from pathlib import Path

from validator.model.errors import CardlintError
from validator.system.paths import is_within, repository_root
from validator.text.wording import clip, quote

_LINK = "120000"
_MOST_LINKS_DEEP = 8
_FETCH_ALL = "run git fetch --unshallow; in GitHub Actions, give actions/checkout fetch-depth: 0"


class Repository:
    def __init__(self, folder: str) -> None:
        root = repository_root(Path(os.path.realpath(folder)))
        if root is None:
            raise CardlintError(f"{folder} is not in a git repository", "run this in a clone, or run git init")
        self.root = str(root)
        if self._git("rev-parse", "--is-shallow-repository").strip() == b"true":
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
        return Path(os.path.relpath(real, self.root)).as_posix() if is_within(real, self.root) else None

    def files(self, commit: str, path: str, _seen: tuple[str, ...] = ()) -> dict[str, str]:
        """The blob of each file at or below `path`, by the rest of its path. Links are followed."""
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
        targets = self.read([blob for _, blob in links.values()])
        seen = (*_seen, path)
        for rest, (name, blob) in links.items():
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), os.fsdecode(targets[blob])))
            known = any(old == "." or f"{target}/".startswith(f"{old}/") for old in seen)
            if not (known or target.startswith(("/", "..")) or len(seen) > _MOST_LINKS_DEEP):
                linked = self.files(commit, target, seen)
                files |= {posixpath.join(rest, inner).rstrip("/"): blob for inner, blob in linked.items()}
        return files

    def read(self, blobs: Iterable[str]) -> dict[str, bytes]:
        """All in one git process."""
        wanted = list(dict.fromkeys(blobs))
        if not wanted:
            return {}
        stream = self._git("cat-file", "--batch", "--buffer", feed="\n".join([*wanted, ""]).encode())
        contents, offset = {}, 0
        for blob in wanted:
            start = stream.index(b"\n", offset) + 1
            size = stream[offset:start].split()[-1]
            if not size.isdigit():
                raise CardlintError(f"git is missing the object {blob}", "run git fetch, or clone again")
            contents[blob] = stream[start : start + int(size)]
            offset = start + int(size) + 1
        return contents

    def _git(self, *arguments: str, feed: bytes = b"", may_fail: bool = False) -> bytes:
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(command, cwd=self.root, input=feed, capture_output=True, check=False)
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
