"""A real Ollama on its own port and model folder, with real models from Hugging Face.

    with Ollama(folder, SMALL) as server:
        ollama.Client(server.url).chat(SMALL.name, ...)

`python -m tests.support.ollama small large` fills the cache ahead of the tests.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from tests.support.cache import CACHE, download_environment, only_one_process
from tests.support.waiting import free_port, wait_until

# SmolLM2 ships no template for tools. This one follows the wording that it was trained on.
TEMPLATE = """<|im_start|>system
{{ .System }}{{ if .Tools }}
Tools: <tools>{{ json .Tools }}</tools>
To use tools, answer only with:
<tool_call>[{"name": "TOOL", "arguments": {"KEY": "VALUE"}}]</tool_call>{{ end }}<|im_end|>
{{ range .Messages }}{{ if eq .Role "assistant" }}<|im_start|>assistant
{{ if .ToolCalls }}<tool_call>{{ range .ToolCalls }}[{"name": "{{ .Function.Name }}", \
"arguments": {{ json .Function.Arguments }}}]{{ end }}</tool_call>\
{{ else }}{{ .Content }}{{ end }}<|im_end|>
{{ else if ne .Role "system" }}<|im_start|>user
{{ if eq .Role "tool" }}Tool result: {{ end }}{{ .Content }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
"""


@dataclass(frozen=True)
class RealModel:
    name: str
    repository: str
    quantization: str


SMALL = RealModel("smollm2-135m", "HuggingFaceTB/SmolLM2-135M-Instruct", "q8_0")
LARGE = RealModel("smollm2-1.7b", "HuggingFaceTB/SmolLM2-1.7B-Instruct", "q4_K_M")


class Ollama:
    """A server that holds `models`. What a test creates or deletes stays in `folder`."""

    def __init__(self, folder, *models):
        self.folder = Path(folder)
        self.models = self.folder / "models"
        self.model = models[0].name if models else None
        self.url = f"http://127.0.0.1:{free_port()}"
        self._program = ollama_program()
        self._process = None
        self.models.mkdir(parents=True, exist_ok=True)
        for model in models:
            cached = cached_model(model)
            shutil.copytree(cached / "manifests", self.models / "manifests", dirs_exist_ok=True)
            (self.models / "blobs").mkdir(exist_ok=True)
            for blob in (cached / "blobs").iterdir():
                if not (link := self.models / "blobs" / blob.name).exists():
                    link.symlink_to(blob)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with (self.folder / "ollama.log").open("a") as log:
            self._process = subprocess.Popen(
                [self._program, "serve"], env=self._environment(), stdout=log, stderr=log
            )
        wait_until(self._answers, 120, lambda: f"Ollama has not started:\n{self.log}")
        return self

    def stop(self):
        self._process.terminate()
        self._process.wait()

    @property
    def log(self):
        return (self.folder / "ollama.log").read_text(errors="replace")

    def create(self, name, source, template=TEMPLATE, quantization=None):
        """Make a model from another's name or a folder of weights, with this chat template."""
        modelfile = self.folder / "Modelfile"
        modelfile.write_text(f'FROM {source}\nTEMPLATE """{template}"""\nPARAMETER stop <|im_end|>')
        quantize = ["--quantize", quantization] if quantization else []
        done = subprocess.run(
            [self._program, "create", name, "--file", modelfile, *quantize],
            env=self._environment(),
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, f"Ollama could not create {name}:\n{done.stderr[-2000:]}"
        return name

    def variant(self, name, template):
        """The first model's weights under another template. Returns the new name."""
        return self.create(name, self.model, template)

    def _environment(self):
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "OLLAMA_HOST": self.url,
            "OLLAMA_MODELS": str(self.models),
            "OLLAMA_NO_CLOUD": "1",
        }

    def _answers(self):
        assert self._process.poll() is None, f"Ollama stopped:\n{self.log}"
        try:
            return httpx.get(f"{self.url}/api/version", trust_env=False).is_success
        except httpx.TransportError:
            return False


def ollama_program():
    """The installed Ollama, or else conda-forge's build, which is fetched once."""
    if installed := shutil.which("ollama"):
        return installed
    program = CACHE / "ollama" / "bin" / "ollama"
    with only_one_process("ollama"):
        if program.exists():
            return program
        if not shutil.which("micromamba"):
            raise RuntimeError(
                "The tests need Ollama. Install it (https://ollama.com/download), or install "
                "micromamba (https://mamba.readthedocs.io) and they will fetch their own copy."
            )
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", CACHE / "ollama"]
        subprocess.run(
            [*create, "--channel", "conda-forge", "ollama=0.24.0=cpu*"],
            env=download_environment(),
            check=True,
        )
    return program


def cached_model(model):
    """A model folder with just this model in it, which is downloaded and imported once."""
    cached = CACHE / "models" / model.name
    with only_one_process(model.name):
        if not cached.exists():
            print(f"Fetching {model.repository} into {cached}", file=sys.stderr)
            cached.parent.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                _import(model, Path(scratch)).rename(cached)
    return cached


def _import(model, scratch):
    weights = scratch / "weights"
    files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    files += ["generation_config.json", "special_tokens_map.json", "vocab.json", "merges.txt"]
    download = [Path(sys.executable).with_name("hf"), "download", model.repository, *files]
    subprocess.run([*download, "--local-dir", weights], env=download_environment(), check=True)
    with Ollama(scratch) as server:
        server.create(model.name, weights, quantization=model.quantization)
    # The import leaves the unquantized weights behind, at several times the model's size.
    manifest = json.loads(next(server.models.glob("manifests/**/latest")).read_text())
    needed = {part["digest"] for part in [manifest["config"], *manifest["layers"]]}
    for blob in (server.models / "blobs").iterdir():
        if blob.name.replace("-", ":") not in needed:
            blob.unlink()
    return server.models


@pytest.fixture(scope="session")
def small_ollama(tmp_path_factory):
    """Speaks the real protocol, but is too small to choose tools."""
    with Ollama(tmp_path_factory.mktemp("ollama"), SMALL) as server:
        yield server


@pytest.fixture(scope="session")
def large_ollama(tmp_path_factory):
    """Really calls tools. Only for tests marked `model`."""
    with Ollama(tmp_path_factory.mktemp("ollama"), LARGE) as server:
        yield server


if __name__ == "__main__":
    try:
        ollama_program()
    except RuntimeError as missing:
        sys.exit(str(missing))
    for size in sys.argv[1:]:
        cached_model({"small": SMALL, "large": LARGE}[size])
