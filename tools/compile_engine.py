"""Compiles the engine with mypyc into the folder named. The build hook runs this in a scratch copy of src/."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

PACKAGES = ("core", "gothic", "bombardment", "bots")
# These only prepare what people read, so compiling them would cost time and gain none.
INTERPRETED = ("gothic/table", "gothic/positions", "bombardment/table")


def engine_files(package: Path) -> list[Path]:
    files = []
    for file in sorted(package.rglob("*.py")):
        module = file.relative_to(package).with_suffix("")
        # A msgspec Struct loses its field types when compiled, so all of them live in `schema` folders.
        left_out = "schema" in module.parts or any(module.is_relative_to(name) for name in INTERPRETED)
        if module.parts[0] in PACKAGES and not left_out:
            files.append(file)
    return files


def has_compiler() -> bool:
    """Whether a trivial extension builds, which takes a C compiler, a linker and Python's headers."""
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    script = "from setuptools import *; setup(packages=[], ext_modules=[Extension('probe', ['probe.c'])])"
    return subprocess.run([sys.executable, "-c", script, "build_ext"], capture_output=True).returncode == 0


def compile_to(output: str) -> None:
    from mypyc.build import mypycify
    from setuptools import setup
    from setuptools.command.build_ext import build_ext

    class EveryCore(build_ext):
        """Setuptools compiles an extension's files one at a time, and nearly all the engine is one extension."""

        def build_extensions(self) -> None:
            compile_files = self.compiler.compile

            def compile_apart(sources: list[str], **settings: Any) -> list[str]:
                with ThreadPoolExecutor(os.cpu_count()) as pool:
                    return list(pool.map(lambda source: compile_files([source], **settings)[0], sources))

            self.compiler.compile = compile_apart
            super().build_extensions()

    # The empty config name keeps a user's own mypy settings out of the build.
    options = ["--config-file=", "--follow-imports=silent"]
    files = [str(file) for file in engine_files(Path("highorbit"))]
    # The shared library must sit beside the package: mypyc works out each module's path from where it is.
    extensions: list[Any] = mypycify(
        options + files, opt_level="1", debug_level="0", multi_file=True, group_name="highorbit_engine"
    )
    for extension in extensions:
        # MSVC takes neither flag and needs neither. A newer compiler's warnings must not stop an install, and a
        # fused multiply-add rounds differently from the interpreter.
        if "-Werror" in extension.extra_compile_args:
            flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
            extension.extra_compile_args = [*flags, "-ffp-contract=off"]
    arguments = ["--quiet", "build_ext", "--parallel=2", f"--build-lib={output}"]
    setup(
        name="highorbit", packages=[], ext_modules=extensions, cmdclass={"build_ext": EveryCore}, script_args=arguments
    )


if __name__ == "__main__":
    if has_compiler():
        compile_to(sys.argv[1])
    else:
        print("No C compiler with Python's headers was found, so the engine will run interpreted.", file=sys.stderr)
