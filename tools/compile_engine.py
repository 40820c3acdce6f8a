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
# The exception: a server draws every ship's card after every event.
BOARD = Path("gothic/table/board")
# The modules, and the parts of mypyc's own library, in which simulations spend most of their time.
HOT = {
    "core": "bot dice game geometry run sprint track",
    "gothic": "battle blast crowd formation gunnery hazard helm kept kept_shots lines neighbours news nova "
    "orders pieces plotting priority profile prospects register rules scatter sights stakes surface volleys watch",
    "gothic/chapters": "boarding",
    "gothic/phases": "movement shooting",
    "gothic/terrain": "features gravity",
    "bots": "random",
    "bots/admiral": "evaluation forces foresight",
    "bots/captain": "berths crowd enemy_fire estimate future guns lines_of_fire salvo_worth sea_room shots "
    "steering tubes weighing",
}
HOT_RUNTIME = ("dict_ops", "float_ops", "list_ops", "str_ops")
FILES_IN_A_UNIT = 16


def engine_files(package: Path) -> list[Path]:
    files = []
    for file in sorted(package.rglob("*.py")):
        module = file.relative_to(package).with_suffix("")
        # A msgspec Struct loses its field types when compiled, so all of them live in `schema` folders.
        left_out = "schema" in module.parts or any(module.is_relative_to(name) for name in INTERPRETED)
        if module == BOARD or (module.parts[0] in PACKAGES and not left_out):
            files.append(file)
    return files


def is_hot(source: str) -> bool:
    # mypyc names a module's C file after it, with three underscores for each dot.
    name = Path(source).stem.replace("___", "/")
    folder, _, module = name.removeprefix("__native_").removeprefix("highorbit/").rpartition("/")
    return name in HOT_RUNTIME or module in HOT.get(folder, "").split()


def unit(name: str, sources: list[str]) -> str:
    """One C file that includes several. Their large header is then read once, and calls between them can be inlined."""
    file = Path("build", f"{name}.c")
    file.write_text("".join(f'#include "{Path(source).relative_to(file.parent).as_posix()}"\n' for source in sources))
    return str(file)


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
                if len(sources) == 1:
                    return list(compile_files(sources, **settings))
                cold = [source for source in sources if not is_hot(source)]
                harder = ["-O2" if flag == "-O1" else flag for flag in settings["extra_postargs"]]
                jobs = [(unit("hot", list(filter(is_hot, sources))), settings | {"extra_postargs": harder})]
                for first in range(0, len(cold), FILES_IN_A_UNIT):
                    jobs.append((unit(f"cold{first}", cold[first : first + FILES_IN_A_UNIT]), settings))
                with ThreadPoolExecutor(os.cpu_count()) as pool:
                    return list(pool.map(lambda job: compile_files([job[0]], **job[1])[0], jobs))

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
        # MSVC takes none of these flags and needs none. A newer compiler's warnings must not stop an install, a
        # fused multiply-add rounds differently from the interpreter, and calls into Python are quicker made direct.
        if "-Werror" in extension.extra_compile_args:
            flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
            extension.extra_compile_args = [*flags, "-ffp-contract=off", "-fno-plt"]
    arguments = ["--quiet", "build_ext", "--parallel=2", f"--build-lib={output}"]
    setup(
        name="highorbit", packages=[], ext_modules=extensions, cmdclass={"build_ext": EveryCore}, script_args=arguments
    )


if __name__ == "__main__":
    if has_compiler():
        compile_to(sys.argv[1])
    else:
        print("No C compiler with Python's headers was found, so the engine will run interpreted.", file=sys.stderr)
