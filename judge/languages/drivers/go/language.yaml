# The keys are described in docs/reference/languages.md.
go:
  name: Go
  suffixes: [.go]
  # The driver puts build.go in the place of `go build`, which needs a cache that it can write.
  compile: go build -o .program {main}
  keep: [.program]
  run: ./.program
  environment: {GOMAXPROCS: "1"}  # idle threads of the collector would be charged as time
  version: go version
  install: Go 1.19 or later, such as the package golang-go
  error: '^(?:panic|fatal error): (.+)'
  out_of_memory: '^(fatal error: )?runtime: (out of memory|cannot allocate memory)'
  self_test: |
    package main

    import (
        "io"
        "os"
    )

    func main() { io.Copy(os.Stdout, os.Stdin) }
