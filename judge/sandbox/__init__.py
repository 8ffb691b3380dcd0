"""Boxes: confined processes that run untrusted code. The sandbox measures; it does not judge.

Three kinds of process take part.

judge   Has the user's rights, and the answers. Talks to each box over pipes of its own and
        watches it through the kernel (sandbox, box, forked, spawned, meter, scratch).
server  A small separate interpreter with no capabilities, under the allowlist of system calls.
        It forks and reaps, and sees no code, input or answer (server, confinement).
box     A fork of the server that has also lost the file system and the calls that only the
        server needs. It hosts a Python callable or executes a program (guest, wire).
        In Python, the standard library is fitted to these terms (adapters, recursion, refusals).

Under `Policy.unprivileged`, on a system that cannot give all of that, the server stays root and
each box becomes a user of its own (stranger).

Every box pays for what the server has imported, so this file imports nothing and the server's
modules keep to a few light ones.
"""
