"""Adds compiled modules to a folder's wheels. Compiling them takes an emulated pip minutes."""

import py_compile
import sys
import tempfile
from importlib.util import cache_from_source
from pathlib import Path
from zipfile import ZipFile

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH

for path in Path(sys.argv[1]).glob("*.whl"):
    with ZipFile(path, "a") as wheel, tempfile.TemporaryDirectory() as scratch:
        for name in [name for name in wheel.namelist() if name.endswith(".py")]:
            source = wheel.extract(name, scratch)
            compiled = py_compile.compile(source, doraise=True, invalidation_mode=UNCHECKED)
            wheel.write(compiled, cache_from_source(name))
