"""Running Node, npm and pip."""

import subprocess

from cardcore import CardcoreError


def run_program(command: list[str], folder: str, seconds: float, failure: str) -> "subprocess.CompletedProcess[str]":
    """With its output kept. `failure` begins the error if it does not finish."""
    try:
        return subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=seconds,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CardcoreError(f"{failure} did not finish: {error}") from None
