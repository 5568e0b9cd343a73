"""Git repositories for tests."""

import os
import shutil
import subprocess

import pytest

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
_SETTINGS = (
    "user.name=Test",
    "user.email=test@example.invalid",
    "protocol.file.allow=always",
    "init.defaultBranch=main",
)


class Repo:
    def __init__(self, path, files=None):
        self.path = path
        path.mkdir(parents=True, exist_ok=True)
        if not (path / ".git").exists():
            self.git("init")
        if files:
            self.commit(files)

    def git(self, *arguments):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        command = ["git", *(part for setting in _SETTINGS for part in ("-c", setting)), *map(str, arguments)]
        return subprocess.run(command, cwd=self.path, env=environment, check=True, capture_output=True).stdout.decode()

    def write(self, files):
        """None removes a file, and a text that starts with `->` makes a link."""
        for name, content in files.items():
            path = self.path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            if isinstance(content, str) and content.startswith("->"):
                path.symlink_to(content[2:])
            elif content is not None:
                path.write_bytes(content.encode() if isinstance(content, str) else content)

    def commit(self, files=None, subject="Change"):
        self.write(files or {})
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", subject)
