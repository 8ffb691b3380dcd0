"""The host that runs an untrusted problem's `Inputs` in a box."""

from functools import partial
from typing import Any

from judge.checkers.confined_host import answer
from judge.engine.inputs import Inputs
from judge.model.cases import unpack
from judge.sandbox.guest import Channel


def serve(channel: Channel) -> None:
    answer(channel, lambda problem: partial(_reply, Inputs(problem)))


def _reply(inputs: Inputs, *request: Any) -> object:
    match request:
        case ["broken_rule", arguments]:
            return inputs.broken_rule(arguments)
        case ["generate", generator, seed, sizes, options]:
            return unpack(inputs.generate(generator, seed, *sizes, **options))
    return list(inputs.functions)
