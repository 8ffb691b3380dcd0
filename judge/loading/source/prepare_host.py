"""The host that compiles a submission. It runs none of it."""

import marshal
import sys
import warnings

from judge.loading import names, tracebacks
from judge.loading.source.compiler import Options, compile_file
from judge.loading.source.saved import Uncompilable
from judge.sandbox.guest import Channel

_MAX_PROGRAM_BYTES = 24 << 20


def serve(channel: Channel) -> None:
    warnings.simplefilter("ignore")
    main, source, modules, lenient, implicit_imports, *terms = channel.receive()
    namesakes = _namesakes(main, modules)
    options = Options(main, lenient, implicit_imports, namesakes, *terms)
    try:
        reply = _prepare(main, {**modules, main: source}, options)
    except (ImportError, OSError) as error:  # a damaged installation, or a full disk
        if tracebacks.is_out_of_memory(error):
            raise
        reply = [names.BROKEN, tracebacks.describe(error)]
    channel.send(reply, 2 * _MAX_PROGRAM_BYTES + (1 << 20))
    channel.linger()


def _namesakes(main: str, modules: dict[str, bytes]) -> dict[str, str]:
    home = names.folder_of(main)
    files = {file.removeprefix(home).removesuffix(".py"): file for file in modules if file != main}
    return {module: file for module, file in files.items() if module in sys.stdlib_module_names}


def _prepare(main: str, sources: dict[str, bytes], options: Options) -> list[object]:
    files: dict[str, object] = {}
    notes = []
    for name in sorted(sources, key=lambda name: name != main):
        try:
            files[name], adapted = compile_file(name, sources[name], options)
            notes += [note if name == main else f"{name}: {note}" for note in adapted]
        except Uncompilable as error:
            if name == main:
                return [names.REFUSED, str(error)]
            files[name] = str(error)  # it matters only if the module is really imported
    program = marshal.dumps((main, files, options.banned))
    if len(program) > _MAX_PROGRAM_BYTES:
        return [names.REFUSED, "the file cannot be loaded: it is too large once compiled"]
    return [names.PREPARED, program, notes[: names.MAX_NOTES]]
