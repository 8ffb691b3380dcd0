# The keys are described in docs/reference/languages.md.
typescript:
  name: TypeScript
  suffixes: [.ts, .mts, .cts]
  compile: >-
    esbuild {main} --bundle --platform=node --format=cjs --target=node16 --tree-shaking=false
    --sourcemap=inline --log-level=error --log-limit=5 --color=false
    --outfile=.program.cjs
  keep: [.program.cjs]
  # The driver supplies .streams.cjs, from JavaScript's declaration.
  run: >-
    node --openssl-config=/dev/null --max-old-space-size={memory} --max-semi-space-size=8
    --stack-size=131072 --enable-source-maps --require ./.streams.cjs ./.program.cjs
  version: esbuild --version
  install: esbuild and Node.js 16 or later, such as the packages esbuild and nodejs
  reads: [/usr/share/nodejs]
  runtime_memory: 96
  uses: '\b(?:require|import|from)[ (]{0,20}["''](\.[^"''\n]{1,200}?)(?:\.[cm]?js)?["'']'
  error: '^(\w*Error\b.*)(?=(?:\n.*){0,20}?\n(?:    at |Node\.js v))'
  out_of_memory: 'JavaScript heap out of memory|Array buffer allocation failed|^# Fatal .*(OOM|out of memory|invalid size)'
  self_test: |
    import { readFileSync } from "fs";
    const line: string = readFileSync(0, "utf8");
    process.stdout.write(line);
