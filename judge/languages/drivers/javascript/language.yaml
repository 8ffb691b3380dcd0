# The keys are described in docs/reference/languages.md.
javascript:
  name: JavaScript
  suffixes: [.js, .mjs, .cjs]
  compile: node --openssl-config=/dev/null --check {main}
  run: >-
    node --openssl-config=/dev/null --max-old-space-size={memory} --max-semi-space-size=8
    --stack-size=131072 --require ./.streams.cjs {main}
  files:
    # Contest code expects streams that behave like files. On pipes, Node would lose output at
    # `process.exit()`, and a synchronous read or write could fail with EAGAIN.
    .streams.cjs: |
      for (const name of ["stdin", "stdout", "stderr"]) {
        const lazy = Object.getOwnPropertyDescriptor(process, name);
        let stream;
        Object.defineProperty(process, name, {...lazy, get: () => stream ??= blocking(lazy.get())});
      }
      function blocking(stream) {
        const pipe = stream._handle, start = pipe?.readStart;
        if (pipe?.setBlocking) {
          pipe.setBlocking(true);
          pipe.readStart = () => (pipe.setBlocking(false), start.call(pipe)); // for the event loop
        }
        return stream;
      }
  version: node --version
  install: Node.js 16 or later, such as the package nodejs
  reads: [/usr/share/nodejs]
  runtime_memory: 96
  uses: '\b(?:require|import|from)[ (]{0,20}["''](\.[^"''\n]{1,200})'
  error: '^(\w*Error\b.*)(?=(?:\n.*){0,20}?\n(?:    at |Node\.js v))'
  out_of_memory: 'JavaScript heap out of memory|Array buffer allocation failed|^# Fatal .*(OOM|out of memory|invalid size)'
  self_test: |
    process.stdout.write(require("fs").readFileSync("/dev/stdin"));
