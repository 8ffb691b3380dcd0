# The keys are described in docs/reference/languages.md.
cpp:
  name: C++
  suffixes: [.cpp, .cc, .cxx, .c++, .C]
  headers: [.h, .hpp, .hh, .hxx, .inc, .inl, .ipp, .tpp]
  compile:
    - g++ -O2 -std=gnu++23 -w -fmax-errors=5 -DONLINE_JUDGE -I. -o .program -x c++ {sources} -pthread
    - g++ -O2 -std=gnu++20 -w -fmax-errors=5 -DONLINE_JUDGE -I. -o .program -x c++ {sources} -pthread
  keep: [.program]
  run: ./.program
  version: g++ --version
  install: GCC 10 or later, such as the package g++
  # Outside comments and literals, as far as one line tells.
  entry: >-
    ^(?![ \t]*+\*(?!/))(?>/\*.*?\*/|/(?![/*])|"(?>\\.|[^"\\\n])*+"|'\\?.'|[^/"\n]){0,5000}?\bmain\s{0,20}\(
  uses: '#[ \t]{0,20}include[ \t]{0,20}"([^"\n]{1,200})"'
  error: "^terminate called after throwing an instance of '(.+)'"
  out_of_memory: "^terminate called after throwing an instance of 'std::bad_alloc'"
  unbuffered: |
    #include <stdio.h>
    __attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
  self_test: |
    #include <iostream>
    int main() { std::cout << std::cin.rdbuf(); }
