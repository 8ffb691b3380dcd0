"""Built programs under the limits. Each is compiled once, and its arguments say what it tries."""

from functools import cache

import pytest

from judge.languages.executable import execute
from judge.sandbox.policy import Limits
from judge.verdicts import Verdict
from tests.support.languages import build, each, needs
from tests.support.sandbox import needs_confinement

pytestmark = needs_confinement

LIMITS = Limits(time=10, memory=128 << 20, output=1 << 20)
PROGRAMS = {
    ".cpp": r"""
        #include <cstdio>
        #include <cstdlib>
        #include <cstring>
        #include <ctime>
        #include <pthread.h>
        #include <sys/mman.h>
        #include <sys/socket.h>
        #include <unistd.h>
        char *volatile kept;
        int down(int n) { volatile int here = 1; return n ? down(n - 1) + here : 0; }
        void *idle(void *) { return 0; }
        int main(int, char **words) {
            auto is = [&](const char *word) { return !strcmp(words[1], word); };
            long n = atol(words[2]);
            int pair[2];
            pthread_t threads[16];
            if (is("hold") || is("block")) memset(kept = new char[n << 20], 1, n << 20);
            if (is("spin")) while (clock() < 20 * CLOCKS_PER_SEC) {}
            if (is("print")) while (n--) puts("123456789");
            if (is("recurse") && down(n) != n) return 1;
            if (is("read") && !fopen(words[2], "r")) return 1;
            if (is("write") && !fopen(words[2], "a")) return 1;
            if (is("start")) { int child = fork(); if (child <= 0) _exit(child < 0); }
            if (is("pair") && socketpair(AF_UNIX, SOCK_STREAM, 0, pair)) return 1;
            if (is("share") && mmap(0, 1, PROT_READ, MAP_SHARED, 0, 0) == MAP_FAILED) return 1;
            if (is("shell")) return execl("/bin/sh", "sh", "-c", "echo done", (char *)0) < 0;
            if (is("threads")) for (auto &t : threads) if (pthread_create(&t, 0, idle, 0)) return 1;
            if (is("forge")) for (int to = 3; to < 64; to++) write(to, "\0\0\0\00226", 6);
            if (is("throw")) throw 7;
            puts("done");
        }
    """,
    ".java": """
        import java.io.*;
        public class Trial {
            static Object litter;
            static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
            public static void main(String[] words) throws Exception {
                int n = words[1].matches("[0-9]+") ? Integer.parseInt(words[1]) : 0;
                long end = System.nanoTime() + 20_000_000_000L;
                switch (words[0]) {
                    case "hold":
                        int[][] rows = new int[n * 16][];
                        for (int i = 0; i < rows.length; i++) rows[i] = new int[1 << 14];
                        for (int i = 0; i < 3000; i++) litter = rows[i % n] = new int[1 << 14];
                        break;
                    case "block": java.util.Arrays.fill(new long[n << 17], 1); break;
                    case "spin": while (System.nanoTime() < end); break;
                    case "print": System.out.print("123456789 ".repeat(n)); break;
                    case "recurse": down(n); break;
                    case "read": java.nio.file.Files.readString(new File(words[1]).toPath()); break;
                    case "write": new FileWriter(words[1], true).close(); break;
                    case "start": new ProcessBuilder(words[1], "--version").start(); break;
                    case "throw": throw new IllegalStateException("seven");
                }
                System.out.println("done");
            }
        }
    """,
    ".js": """
        const fs = require("fs"), word = process.argv[3], n = +word, end = Date.now() + 20000;
        const down = (n) => (n ? down(n - 1) + 1 : 0);
        ({
            hold() {
                const rows = Array.from({ length: n * 16 }, () => new Array(1 << 13).fill(0.5));
                for (let i = 0; i < 3000; i++) rows[i % rows.length] = rows[0].slice();
            },
            block() { new Uint8Array(n * 2 ** 20).fill(1); },
            spin() { while (Date.now() < end); },
            print() { console.log("123456789 ".repeat(n)); },
            recurse() { down(n); },
            read() { fs.readFileSync(word); },
            write() { fs.appendFileSync(word, ""); },
            start() { require("child_process").execFileSync(process.execPath, ["--version"]); },
            throw() { throw new RangeError("seven"); },
            echo() { console.log(fs.readFileSync(isNaN(n) ? word : n).length); },
        })[process.argv[2]]();
        console.log("done");
    """,
}
every_language = pytest.mark.parametrize("suffix", each(*PROGRAMS))


@pytest.fixture(scope="module")
def attempt(sandbox):
    @cache
    def built(suffix):
        return build(sandbox, f"trial{suffix}", PROGRAMS[suffix])

    def attempt(suffix, what, argument=0, limits=LIMITS, **options):
        return execute(sandbox, built(suffix), limits, arguments=[what, str(argument)], **options)

    return attempt


def verdict(run):
    assert run.failure or run.stdout.endswith(b"done\n")
    return run.failure.verdict if run.failure else Verdict.AC


@every_language
@pytest.mark.parametrize("shape", ["hold", "block"])
def test_half_of_the_memory_is_allowed_and_twice_is_not(attempt, suffix, shape):
    assert verdict(attempt(suffix, shape, 64)) is Verdict.AC
    refused = attempt(suffix, shape, 256).failure
    assert refused[:2] == (Verdict.MLE, "needed more than 128 MB of memory")


@needs(".cpp")
def test_bad_alloc_is_out_of_memory(attempt):
    run = attempt(".cpp", "block", 1 << 26)
    assert (verdict(run), b"bad_alloc" in run.stderr) == (Verdict.MLE, True)


@every_language
def test_time(attempt, suffix):
    run = attempt(suffix, "spin", limits=Limits(time=0.3))
    assert (verdict(run), run.stderr) == (Verdict.TLE, b"")


@every_language
def test_output(attempt, suffix):
    assert verdict(attempt(suffix, "print", 50_000)) is Verdict.AC
    assert verdict(attempt(suffix, "print", 200_000)) is Verdict.OLE


@every_language
def test_the_stack_is_deep(attempt, suffix):
    assert verdict(attempt(suffix, "recurse", 1_000_000, Limits(time=10))) is Verdict.AC


@every_language
@pytest.mark.parametrize("action", ["read", "write"])
def test_only_its_own_files_are_open(attempt, write, suffix, action):
    assert verdict(attempt(suffix, action, "own", files=(("own", b"1"),))) is Verdict.AC
    assert verdict(attempt(suffix, action, write("answers", "5"))) is Verdict.RE


@every_language
def test_it_starts_no_process(attempt, suffix):
    assert verdict(attempt(suffix, "start", "/proc/self/exe")) is Verdict.RE


@needs(".cpp")
@pytest.mark.parametrize("action", ["pair", "share", "shell"])
def test_a_native_program_has_nothing_that_runtimes_and_compilers_get(attempt, action):
    assert attempt(".cpp", action, stdin=b"1").status == 1


@needs(".cpp")
@pytest.mark.parametrize("action", ["threads", "forge"])
def test_threads_work_and_the_channel_is_closed(attempt, action):
    assert verdict(attempt(".cpp", action)) is Verdict.AC


@pytest.mark.parametrize(
    ("suffix", "message"),
    [
        pytest.param(".cpp", "int", marks=needs(".cpp")),
        pytest.param(".java", "java.lang.IllegalStateException: seven", marks=needs(".java")),
        pytest.param(".js", "RangeError: seven", marks=needs(".js")),
    ],
)
def test_a_crash_is_named(attempt, suffix, message):
    run = attempt(suffix, "throw")
    assert (verdict(run), run.failure.message.endswith(message)) == (Verdict.RE, True)
    assert b"judge-" not in run.stderr


@needs(".js")
@pytest.mark.parametrize("name", ["/dev/stdin", 0])
def test_node_reads_its_input(attempt, name):
    assert attempt(".js", "echo", name, stdin=bytes(300_000)).stdout == b"300000\ndone\n"


@needs(".js")
@pytest.mark.parametrize(
    "source",
    [
        'console.log(fs.readFileSync(0, "utf8").trim()); process.exit(0)',
        'process.stdout.write(""); fs.writeFileSync(1, fs.readFileSync(0))',
        "fs.writeFileSync(process.stdout.fd, fs.readFileSync(process.stdin.fd))",
        "process.stdin.pipe(process.stdout)",
    ],
)
def test_node_loses_nothing_of_more_than_a_pipe_holds(sandbox, source):
    long = b"0123456789" * 300_000 + b"\n"
    built = build(sandbox, "copy.js", f'const fs = require("fs"); {source}')
    ran = execute(sandbox, built, Limits(time=10), stdin=long)
    assert (ran.status, ran.stdout == long) == (0, True)
