"""`highorbit serve` in a process of its own."""

import re
import subprocess
import sys


class Server:
    def __init__(self, data, *options):
        self.data = data
        self.options = options
        self.port = 0

    def start(self):
        """Takes a free port the first time, and the same one after that."""
        command = [sys.executable, "-m", "highorbit", "serve", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen([*command, *self.options], stdout=subprocess.PIPE, text=True)
        for line in self.process.stdout:
            if address := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.url, self.port = address[0], int(address[1])
                return
        raise RuntimeError(f"the server exited with status {self.process.wait()}")

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
