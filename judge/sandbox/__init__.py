"""Boxes: confined processes that run untrusted code. The sandbox measures; it does not judge.

Three kinds of process take part.

judge   Has the user's rights and the answers. It talks to each box over that box's own pipes, and
        watches it through the kernel (sandbox, box, dialogue, forked, spawned, meter, scratch).
server  A small separate interpreter with no capabilities, under the allowlist of system calls.
        It forks and reaps boxes, and sees no code, input or answer (server, confinement).
box     A fork of the server that has also lost the file system and the calls that only the
        server needs. It runs a host, which is a Python function that answers the judge's requests
        or executes a program (guest, wire, adapters, recursion).

Each module that the server imports makes every fork slower, so it imports only a few light ones.
"""
