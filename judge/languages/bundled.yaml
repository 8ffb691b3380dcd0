# The keys are described in docs/reference/languages.md.
c:
  name: C
  suffixes: [.c]
  headers: [.h, .inc]
  compile: gcc -O2 -std=gnu17 -w -fmax-errors=5 -DONLINE_JUDGE -I. -o .program -x c {sources} -lm -pthread
  keep: [.program]
  run: ./.program
  version: gcc --version
  install: GCC, such as the package gcc
  # Outside comments and literals, as far as one line tells.
  entry: >-
    ^(?![ \t]*+\*(?!/))(?>/\*.*?\*/|/(?![/*])|"(?>\\.|[^"\\\n])*+"|'\\?.'|[^/"\n]){0,5000}?\bmain\s{0,20}\(
  uses: '#[ \t]{0,20}include[ \t]{0,20}"([^"\n]{1,200})"'
  unbuffered: |
    #include <stdio.h>
    __attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
  self_test: |
    #include <stdio.h>
    int main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }

pypy:
  name: PyPy
  suffixes: [.pypy]
  headers: [.py]  # the modules that it imports
  compile: pypy3 -I -m py_compile {main}
  keep: ["*.pypy", "*.py"]
  run: pypy3 -E -s -B -X utf8 {main}
  version: pypy3 -I -c "import sys; print(' '.join(sys.version.split()))"
  install: PyPy 3, such as the package pypy3
  runtime_memory: 96
  # By default a quarter or more of the processor's cache, which can exceed a memory limit.
  environment: {PYPY_GC_NURSERY: 4MB}
  uses: '^[ \t]{0,80}(?:from|import)[ \t]{1,20}(\w{1,200})'
  error: '^(\w[\w.]*(?:Error|Exception)\b.*)\n?\Z'
  out_of_memory: '^MemoryError\b.*\n?\Z'
  self_test: print(input())
