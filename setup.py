"""Has CMake build the library that the Python module loads, and the checker that it runs."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from setuptools import Extension, setup  # type: ignore
from setuptools.command.build_ext import build_ext  # type: ignore

ROOT = Path(__file__).parent.resolve()


class BuildWithCMake(build_ext):  # type: ignore
    def run(self) -> None:
        folder = Path(os.environ.get("MASTERMIND_BUILD_DIR", self.build_temp))
        # That names a finished build that had -DMASTERMIND_PYTHON=ON.
        if "MASTERMIND_BUILD_DIR" not in os.environ:
            settings = ["-DMASTERMIND_PYTHON=ON", "-DMASTERMIND_MPI=OFF", "-DCMAKE_UNITY_BUILD=ON"]
            subprocess.run(["cmake", "-S", ROOT, "-B", folder, *settings], check=True)
            jobs = str(min(os.cpu_count() or 1, 8))
            build = ["cmake", "--build", str(folder), "--target", "mastermind_bridge"]
            subprocess.run([*build, "--parallel", jobs], check=True)
        package = Path(self.get_ext_fullpath("mastermind.bridge")).parent
        package.mkdir(parents=True, exist_ok=True)
        for name in ("libmastermind_bridge.so", "mastermind-check"):
            shutil.copy(folder / "bin" / name, package)


setup(
    version=re.findall(r"project\(mastermind VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[
        0
    ],
    ext_modules=[Extension("mastermind.bridge", [])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build/python"}},
)
